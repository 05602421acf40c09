import '@fontsource/inter/400.css';
import '@fontsource/inter/600.css';
import { messageOf } from '../content/message-of.ts';
import { readLink } from './link.ts';
import { showFault } from './notices.ts';
import { reloadIfOutdated } from './offline/installed-code.ts';
import { offerTestApi } from './test-api.ts';
import type { Playing } from './test-api.ts';
import { visit } from './visit.ts';

const link = readLink(location.search);

function awaitEditor(): Promise<Playing> {
  return new Promise((resolve) => {
    window.dioramaPreview = import('./preview.ts').then(
      ({ PreviewLink }) => new PreviewLink(link.test, (session) => resolve({ session })),
    );
  });
}

const opening = link.preview ? awaitEditor() : visit(link);
opening.catch((error: unknown) => {
  showFault(messageOf(error));
  if (!link.preview) void reloadIfOutdated();
});
if (link.test) offerTestApi(opening);
