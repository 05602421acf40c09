// What the Changes dock compares with.
import { HardDrive, Rocket } from 'lucide';
import { isRemote } from '../../runtime/content/files.ts';
import type { ContentFiles } from '../../runtime/content/files.ts';
import { readHashed } from '../../runtime/content/release.ts';
import type { Difference } from '../project/diff/diff.ts';
import { publishedFiles } from '../project/published-files.ts';
import { readHistory } from '../project/releases/history.ts';
import { shortId, timeInWords } from '../release/wording.ts';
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
  const { read, folder } = editor.home.site;
  const isBuilt = (await folder?.describe())?.isBuilt ?? true;
  const { entries = [] } = isBuilt ? await readHistory(read) : {};
  const saved = savedBaseline(editor);
  const release = (name: string, id?: string, detail = ''): Choice<() => Promise<Baseline>> => ({
    label: name,
    detail,
    icon: Rocket,
    async value() {
      const [files] = await Promise.all([publishedFiles(read, id), editor.project.fetchGames()]);
      return { name, files };
    },
  });
  const choices = [
    { label: saved.name, icon: HardDrive, value: async () => saved },
    ...(entries.length > 0 ? [release(CURRENT)] : []),
    ...entries.map(({ release: id, time, note }) =>
      release(`release ${shortId(id)}`, id, [note, timeInWords(time)].filter(Boolean).join(' · ')),
    ),
  ];
  return (await pick({ label: 'Compare with', anchor, choices }))?.value();
}

/** An asset that comes back from a release needs its bytes, or it could not be saved. */
export async function withAssets({ home }: Editor, line: Difference): Promise<Difference> {
  if (!('changes' in line.revert)) return line;
  const changes = line.revert.changes.map(async (change) =>
    change.type === 'create' && isRemote(change.data)
      ? { ...change, data: await readHashed(home.site.read, change.data.stored) }
      : change,
  );
  return { ...line, revert: { changes: await Promise.all(changes) } };
}
