import { Argument, Command } from 'commander';
import { editorSize, editToPreview } from './editor.ts';
import { hexBlocking, hexRoute } from './hex-routing.ts';
import { largeScene } from './large-scene.ts';
import { tableEdit, tableOpen } from './large-table.ts';
import { lawnCrowd } from './lawn-crowd.ts';
import { memoryGrowth } from './memory.ts';
import { drawCallCount, frameScript, playerSize } from './player.ts';
import { releaseSize } from './release-size.ts';
import type { Row } from './row.ts';
import { seedSearch } from './seed-search.ts';
import { serverSaves } from './server-saves.ts';
import { expertSpeed, simulationSpeed } from './simulation.ts';
import { validateTenfold } from './validate.ts';
import { workerSpeedup } from './workers.ts';

const ROWS: Record<string, () => Promise<Row>> = {
  'sim-monster-block': () => simulationSpeed('monster-block', 200, 2000),
  'sim-lawn-defense': () => simulationSpeed('lawn-defense', 4, 2000, 'all'),
  'sim-lawn-crowded': lawnCrowd,
  'sim-hex-defense': () => simulationSpeed('hex-defense', 30, 1000),
  'sim-expert': () => expertSpeed({ 'monster-block': 10, 'lawn-defense': 1, 'hex-defense': 2 }, 300),
  'sim-workers': workerSpeedup,
  'hex-route': hexRoute,
  'hex-blocking': hexBlocking,
  'seed-search': seedSearch,
  'table-open': tableOpen,
  'table-edit': tableEdit,
  'edit-to-preview': editToPreview,
  validate: validateTenfold,
  'editor-size': editorSize,
  'player-size': playerSize,
  'release-size': releaseSize,
  'draw-calls': drawCallCount,
  'frame-script': frameScript,
  memory: memoryGrowth,
  'scene-5000': largeScene,
  'server-saves': serverSaves,
};

function figure(value: number): string {
  return value.toLocaleString('en', { maximumSignificantDigits: 3 });
}

function describe({
  name,
  ours,
  peer,
  ratio,
  unit,
  peerName,
  goal,
  met,
  byGame,
  parts,
  also = [],
}: Row): string {
  const columns = [
    name.padEnd(18),
    `${figure(ours)} ${unit}`.padEnd(20),
    `${peerName}: ${figure(peer)}`.padEnd(42),
    `${figure(ratio)} ×`.padEnd(10),
  ];
  const shares = Object.entries({ ...byGame, ...parts }).map(([part, value]) => ({
    name: part,
    value,
    unit,
  }));
  const details = [...shares, ...also].map(
    (more) => `  ${more.name.padEnd(15)} ${figure(more.value)} ${more.unit}`,
  );
  return [`${columns.join('')}${met ? 'met' : 'MISSED'}: ${goal}`, ...details].join('\n');
}

await new Command('npm run bench --')
  .addArgument(new Argument('[rows...]', 'the rows to measure (default: all)').choices(Object.keys(ROWS)))
  .option('--json', 'print one JSON value and nothing else')
  .action(async (names: string[], { json }: { json?: boolean }) => {
    const rows: Row[] = [];
    for (const [name, measure] of Object.entries(ROWS)) {
      if (names.length > 0 && !names.includes(name)) continue;
      const row = await measure();
      rows.push(row);
      if (!json) console.log(describe(row));
    }
    if (json) console.log(JSON.stringify({ rows }));
  })
  .parseAsync();
