import { schemaPathFor } from '../../runtime/content/schema.ts';
import { sampleProject } from '../project/sample-project.fixture.ts';
import { Selection } from '../project/selection.ts';
import { Sheet } from './sheet.ts';

const GEMS = [
  { id: 'ruby', color: '#ff0000', opacity: 0.2 },
  { id: 'jade', color: '#00ff00', opacity: 0.5, note: 'rare' },
  { id: 'gem-10', color: '#0000ff' },
  { id: 'gem-9', color: '#ffffff', opacity: 0.4, surface: 'glow' },
];

/** The columns of `gems` are id, color, surface, opacity and note. Those of `loot` end in two nested weights. */
export function sampleSheet(name: 'gems' | 'loot' = 'gems') {
  const project = sampleProject();
  const gems = 'demo/gems.json';
  const text = JSON.stringify({ $schema: schemaPathFor(gems, 'materials'), version: 1, rows: GEMS }, null, 2);
  project.replaceFiles('Start', new Map(project.files).set(gems, text));
  const sheet = new Sheet(
    project,
    new Selection(project),
    `demo/${name}.json`,
    new Set(['weight', 'weight2']),
  );
  sheet.refresh();
  const place = (column: string): number => sheet.columns.findIndex((each) => each.name === column);
  return {
    project,
    sheet,
    /** From a column and a shown row to another. */
    select(column: string, top: number, bottom = top, last = column): void {
      sheet.select({ row: bottom, column: place(last) }, { row: top, column: place(column) });
    },
    /** A column as it is shown. */
    values(column: string): unknown[] {
      sheet.refresh();
      return sheet.shown.map((_, row) => {
        const cell = sheet.cellAt({ row, column: place(column) });
        return cell && sheet.data.valueOf(cell);
      });
    },
    steps: (): string[] => project.history.labels.slice(1),
  };
}
