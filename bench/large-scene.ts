import type { Page } from '@playwright/test';
import { EditorPage } from '../e2e/pages/editor-page.ts';
import { ScenePage } from '../e2e/pages/scene-page.ts';
import { quantile } from '../editor/analysis/statistics.ts';
import { schemaPathFor } from '../runtime/content/schema.ts';
import { leaveOutDrawing } from '../e2e/support/leave-out-drawing.ts';
import { withPage } from './browser.ts';
import type { Row } from './row.ts';
import { stopwatchOf } from './stopwatch.ts';

const FILE = 'hex-defense/scenes/large.json';
/** Ten by ten groups, each of seven by seven meshes: 5,000 written nodes. */
const SIDE = { groups: 10, meshes: 7 };
const SHAPES = ['box', 'cylinder', 'cone', 'crystal'];
const MATERIALS = ['moss', 'heather', 'trail'];
const ROUNDS = 9;
const DRAG_FRAMES = 10;
/** The usual limits of interface design. An answer within the first feels immediate, and a wait within the second keeps one's train of thought. */
const MOST_MILLISECONDS = { answer: 100, wait: 1000 };

function squareOf(side: number, spacing: number): [x: number, y: number, z: number][] {
  return Array.from({ length: side * side }, (_, at) => [
    (at % side) * spacing,
    0,
    Math.floor(at / side) * spacing,
  ]);
}

function sceneText(): string {
  const nodes = squareOf(SIDE.groups, 2 * (SIDE.meshes + 1)).flatMap((place, block) => [
    { id: `block-${block}`, type: 'group', position: place },
    ...squareOf(SIDE.meshes, 2).map((position, part) => ({
      id: `part-${block}-${part}`,
      type: 'mesh',
      parent: `block-${block}`,
      shape: SHAPES[part % SHAPES.length],
      material: MATERIALS[part % MATERIALS.length],
      position,
      rotation: [0, part, 0],
      scale: [1.5, 1, 1.5],
    })),
  ]);
  const lines = nodes.map((node) => `    ${JSON.stringify(node).replaceAll(/[:,]/g, '$& ')}`).join(',\n');
  const schema = schemaPathFor(FILE, 'hex-defense/scene');
  return `{\n  "$schema": "${schema}",\n  "version": 1,\n  "nodes": [\n${lines}\n  ]\n}\n`;
}

async function measure(page: Page, site: string): Promise<Record<string, number[]>> {
  await page.addInitScript(leaveOutDrawing);
  const editor = await EditorPage.open(page, { site, doc: 'hex-defense/scenes/towers/wall' });
  const view = new ScenePage(page);
  const stopwatch = await stopwatchOf(page, () => view.drawn());
  const { mouse } = page;
  await page.evaluate(
    (change) => window.dioramaEditor?.project.transact('Create', [{ type: 'create', ...change }]),
    { file: FILE, data: sceneText() },
  );
  await editor.draftKept();
  await stopwatch.time('open', async () => {
    await page.evaluate((file) => window.dioramaEditor?.open({ file }), FILE);
    await view.foot.getByText('5,000 nodes').waitFor();
  });
  await view.press('7');
  await view.press('f');

  const drag = async (what: string): Promise<void> => {
    const [{ x, y }, steps] = [await view.grip('move', 'x'), (await editor.steps()).length];
    await mouse.move(x, y);
    await mouse.down();
    for (let frame = 1; frame <= DRAG_FRAMES; frame++)
      await stopwatch.time(`drag ${what}`, () => mouse.move(x + 4 + frame, y));
    await stopwatch.time(`drop ${what}`, () => mouse.up());
    if ((await editor.steps()).length !== steps + 1) throw new Error(`Dragging ${what} made no step.`);
    await editor.draftKept();
    await page.keyboard.press('ControlOrMeta+z');
    await editor.draftKept();
  };
  const box = await view.surface.boundingBox();
  if (!box) throw new Error('The view is not on the page.');
  for (let round = 0; round < ROUNDS; round++) {
    const id = `part-${22 + round * 6}-24`;
    const { x, y } = await view.locate(id);
    await stopwatch.time('select one', () => mouse.click(x, y));
    if ((await view.selected())?.join() !== id) throw new Error(`A click missed ${id}.`);
    await drag('one');

    const corners = [
      { x: box.x + 2, y: box.y + box.height - 2 },
      { x: box.x + box.width - 2, y: box.y + 2 },
    ];
    await view.drag(corners, () => stopwatch.time('select all', () => mouse.up()));
    await view.foot.getByText('4,900 selected').waitFor();
    await drag('all');
    await view.press('Escape');
  }
  return stopwatch.times;
}

export async function largeScene(): Promise<Row> {
  const times = Object.entries(await withPage(measure));
  const parts = Object.fromEntries(times.map(([name, each]) => [name, quantile(each, 0.5)]));
  const isWait = (name: string): boolean => name === 'open' || name === 'drop all';
  const slowest = (waits: boolean): number =>
    Math.max(...Object.entries(parts).flatMap(([name, time]) => (isWait(name) === waits ? time : [])));
  const [ours, peer] = [slowest(false), MOST_MILLISECONDS.answer];
  return {
    name: 'scene-5000',
    ours,
    peer,
    ratio: peer / ours,
    unit: 'ms',
    peerName: 'an immediate answer (quoted)',
    goal: '100 ms; 1 s to open, or to write every node',
    met: ours <= peer && slowest(true) <= MOST_MILLISECONDS.wait,
    parts,
  };
}
