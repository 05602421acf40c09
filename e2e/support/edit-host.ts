// `diorama edit` on pages that are already built: node scripts/run.js e2e/support/edit-host.ts PAGES CONTENT SITE
import { editServer } from '../../cli/serve/edit-server.ts';
import { listen } from '../../cli/serve/listen.ts';

const [pages = '', content = '', site = ''] = process.argv.slice(2);
console.log(await listen(editServer(pages, content, site), 0));
