import type { CDPSession, Page } from '@playwright/test';
import { EditorPage } from '../e2e/pages/editor-page.ts';
import { ScenePage } from '../e2e/pages/scene-page.ts';
import type { Edit } from '../editor/project/project.ts';
import type { Path } from '../runtime/content/pointer.ts';
import { games } from '../runtime/games/registry.ts';
import { leaveOutDrawing } from '../e2e/support/leave-out-drawing.ts';
import { withPage } from './browser.ts';
import type { Row } from './row.ts';

declare global {
  interface Window {
    /** How many WebGL objects the page and its frames hold. */
    gpuObjects?: number;
  }
}

const RESTARTS = { first: 3, all: 20 };
const EDITS = { first: 30, all: 1000 };
/** Of each run, which stops short of any game's end. */
const PLAYED = { frames: 40, ticksEach: 50 };
const MOST_PERCENT = 110;
const SCENE = 'scenes/towers/crossbow';

const MEASURES = ['heap', 'heap, code aside', 'GPU'] as const;
type Held = Record<(typeof MEASURES)[number], number>;

interface HeapSnapshot {
  snapshot: { meta: { node_fields: string[]; node_types: [string[]] } };
  nodes: number[];
}

/** Counts at the WebGL calls, so that what three.js has lost track of counts too. */
function countGpuObjects(): void {
  const context = WebGL2RenderingContext.prototype;
  const page = window.top ?? window;
  const live = new WeakSet<object>();
  for (const kind of [
    'Buffer',
    'Texture',
    'Program',
    'VertexArray',
    'Framebuffer',
    'Renderbuffer',
  ] as const) {
    const create: () => object = context[`create${kind}`];
    const remove: (object: object) => void = context[`delete${kind}`];
    Object.assign(context, {
      [`create${kind}`](): object {
        const object = create.call(this);
        live.add(object);
        page.gpuObjects = (page.gpuObjects ?? 0) + 1;
        return object;
      },
      [`delete${kind}`](object: object): void {
        if (live.delete(object)) page.gpuObjects = (page.gpuObjects ?? 0) - 1;
        remove.call(this, object);
      },
    });
  }
}

/** What the engine has compiled. It grows as functions get hot, whether or not anything leaks. */
async function codeBytes(session: CDPSession): Promise<number> {
  let text = '';
  session.on('HeapProfiler.addHeapSnapshotChunk', ({ chunk }) => (text += chunk));
  await session.send('HeapProfiler.takeHeapSnapshot');
  const { snapshot, nodes }: HeapSnapshot = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size, code] = [fields.indexOf('type'), fields.indexOf('self_size'), types[0].indexOf('code')];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length)
    if (nodes[at + type] === code) bytes += nodes[at + size] ?? 0;
  return bytes;
}

async function heldBy(page: Page): Promise<Held> {
  const session = await page.context().newCDPSession(page);
  // The first collection frees elements, and the second what they held.
  for (let pass = 0; pass < 2; pass++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  const heap = usedSize + backingStorageSize;
  const code = await codeBytes(session);
  await session.detach();
  return { heap, 'heap, code aside': heap - code, GPU: await page.evaluate(() => window.gpuObjects ?? NaN) };
}

/** The last measure that `work` takes, in per cent of the first. */
function growthOf(
  name: string,
  work: (page: Page, site: string, measure: () => Promise<unknown>) => Promise<void>,
): Promise<Record<string, number>> {
  return withPage(async (page, site) => {
    await page.addInitScript(leaveOutDrawing);
    await page.addInitScript(countGpuObjects);
    const measures: Held[] = [];
    await work(page, site, async () => measures.push(await heldBy(page)));
    const percent = (what: keyof Held): number =>
      (100 * (measures.at(-1)?.[what] ?? NaN)) / (measures[0]?.[what] ?? NaN);
    return Object.fromEntries(MEASURES.map((what) => [`${name}: ${what}`, percent(what)]));
  });
}

function restartGrowth(game: string): Promise<Record<string, number>> {
  return growthOf(game, async (page, site, measure) => {
    await page.goto(`${site}index.html?game=${game}&map=1&test=1`);
    await page.evaluate(() => window.diorama?.ready);
    for (let restarts = 0; restarts <= RESTARTS.all; restarts++) {
      if (restarts > 0) {
        await page.keyboard.press('Escape');
        await page
          .getByRole('dialog')
          .getByRole('button', { name: /^(Restart|Retry)/ })
          .click();
      }
      await page.evaluate(async ({ frames, ticksEach }) => {
        for (let frame = 0; frame < frames; frame++) {
          window.diorama?.autoplay('casual', ticksEach);
          await new Promise((resolve) => void setTimeout(resolve));
        }
      }, PLAYED);
      if (restarts === RESTARTS.first || restarts === RESTARTS.all) await measure();
    }
  });
}

/** In turn a node, a material and a table's cell, each with a value that it never had. */
function nthEdit(index: number): Edit {
  const set = (name: string, path: Path, value: unknown): Edit => {
    return { file: `hex-defense/${name}.json`, op: 'set', path, value };
  };
  if (index % 3 === 0) return set(SCENE, ['nodes', 1, 'position'], [0, index / EDITS.all, 0]);
  if (index % 3 === 1) return set('materials', ['rows', 0, 'color'], `#${String(index).padStart(6, '0')}`);
  return set('towers', ['rows', 0, 'damage'], 1000 + index);
}

function editGrowth(): Promise<Record<string, number>> {
  return growthOf('editor', async (page, site, measure) => {
    const editor = await EditorPage.open(page, { site, doc: `hex-defense/${SCENE}` });
    const view = new ScenePage(page);
    await view.drawn();
    await editor.play();
    const edits = Array.from({ length: EDITS.all }, (_, index) => nthEdit(index + 1));
    // One call makes many edits, because the page keeps a little of each call.
    for (const part of [edits.slice(0, EDITS.first), edits.slice(EDITS.first)]) {
      await page.evaluate(async (list) => {
        for (const edit of list) {
          window.dioramaEditor?.project.edit('Tune', [edit]);
          await new Promise((resolve) => void requestAnimationFrame(() => setTimeout(resolve)));
        }
      }, part);
      // A run keeps each live edit for its replay, which is history too.
      await page.keyboard.press('Shift+F5');
      await editor.draftKept();
      await measure();
    }
    if ((await editor.steps()).length !== EDITS.all) throw new Error('Some edits made no step.');
  });
}

export async function memoryGrowth(): Promise<Row> {
  const parts: Record<string, number> = {};
  for (const game of Object.keys(games)) Object.assign(parts, await restartGrowth(game));
  Object.assign(parts, await editGrowth());
  const ours = Math.max(...Object.values(parts));
  return {
    name: 'memory',
    ours,
    peer: 100,
    ratio: 100 / ours,
    unit: '%',
    peerName: 'after the first few',
    goal: 'within 10%, history aside',
    met: ours <= MOST_PERCENT,
    parts,
  };
}
