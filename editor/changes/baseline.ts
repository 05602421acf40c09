// What the Changes dock compares with.
import { HardDrive, Rocket } from 'lucide';
import { isRemote } from '../../runtime/content/files.ts';
import type { ContentFiles } from '../../runtime/content/files.ts';
import { readHashed } from '../../runtime/content/release.ts';
import { fetchSiteFile } from '../../runtime/stage/site-files.ts';
import type { Difference } from '../project/diff.ts';
import { publishedFiles } from '../project/published-files.ts';
import { readHistory } from '../project/releases/history.ts';
import type { Editor } from '../shell/editor.ts';
import { pick } from '../ui/picker.ts';
import type { Choice } from '../ui/picker.ts';

export interface Baseline {
  name: string;
  /** Absent for the saved content, which moves on with each save. */
  files?: ContentFiles;
}

const CURRENT = 'the site’s current release';

export function savedBaseline({ home }: Editor): Baseline {
  return { name: home.write ? 'the saved files' : 'the release as opened' };
}

/** Undefined when the designer chooses none. */
export async function chooseBaseline(editor: Editor, anchor: Element): Promise<Baseline | undefined> {
  // The development server keeps no history.
  const history = await readHistory(fetchSiteFile).then(
    ({ entries }) => entries.filter(({ time }) => time),
    () => [],
  );
  const saved = savedBaseline(editor);
  const release = (name: string, id?: string, detail = ''): Choice<() => Promise<Baseline>> => ({
    label: name,
    detail,
    icon: Rocket,
    value: async () => ({ name, files: await publishedFiles(fetchSiteFile, id) }),
  });
  const choices = [
    { label: saved.name, icon: HardDrive, value: async () => saved },
    release(CURRENT),
    ...history.map(({ release: id, time, note }) => {
      const when = new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
      return release(`release ${id.slice(0, 8)}`, id, note ? `${note} · ${when}` : when);
    }),
  ];
  return (await pick({ label: 'Compare with', anchor, choices }))?.value();
}

/** An asset that comes back from a release needs its bytes, or it could not be saved. */
export async function withAssets(line: Difference): Promise<Difference> {
  if (!('changes' in line.revert)) return line;
  const changes = line.revert.changes.map(async (change) =>
    change.type === 'create' && isRemote(change.data)
      ? { ...change, data: await readHashed(fetchSiteFile, change.data.stored) }
      : change,
  );
  return { ...line, revert: { changes: await Promise.all(changes) } };
}
