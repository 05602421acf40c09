import { Box3, InstancedMesh, Ray, SkinnedMesh, Vector3 } from 'three';
import { describe, expect, it, vi } from 'vitest';
import { AssetFiles } from './asset-files.ts';
import { Drawing } from './drawing.ts';
import type { ImageFile } from './image-file.ts';
import type { ModelFile } from './model-file.ts';
import { ModelLibrary } from './model-library.ts';
import { sampleGlyphs, sampleModelFile } from './sample-media.fixture.ts';
import { sampleCatalog } from './sample-scenes.fixture.ts';
import { createSurfaces } from './surfaces.ts';

const body = { id: 'body', type: 'model', height: 2, clips: { jump: 'Rise' } };
const catalog = sampleCatalog({
  crate: { nodes: [{ id: 'box', type: 'mesh', material: 'red' }] },
  hero: {
    nodes: [
      { ...body, file: 'hero.glb', fallback: 'still.glb', standIn: 'crate' },
      { id: 'hand', type: 'marker', parent: 'body', bone: 'Hand.R', position: [0, 7, 0] },
      { id: 'tail', type: 'marker', parent: 'body', bone: 'Tail', position: [0, 0, -3] },
    ],
  },
  rival: { nodes: [{ ...body, file: 'rival.glb' }] },
  sign: { nodes: [{ id: 'words', type: 'text', text: 'A B', height: 2, maxWidth: 10 }] },
  score: { nodes: [{ id: 'words', type: 'text', text: 'AB', align: 'left', outline: '#000000' }] },
  poster: { nodes: [{ id: 'logo', type: 'image', file: 'wide.png', scale: [4, 4, 1] }] },
});

function setUp() {
  const listener = { onChange: vi.fn<() => void>(), onFault: vi.fn<(name: string) => void>() };
  const files = new AssetFiles(listener);
  const glyphs = sampleGlyphs();
  const requests = new Map<string, (file: ModelFile | Promise<never>) => void>();
  const model = files.shelf((url) => new Promise<ModelFile>((resolve) => void requests.set(url, resolve)));
  const look = { ...glyphs.look('lit'), name: 'image', isDetailed: false };
  const image = files.shelf(async (url) => {
    const looks = { lit: look, unlit: look, onTop: look };
    return { aspect: url === 'wide.png' ? 2 : 0.25, looks, dispose: () => {} } as ImageFile;
  });
  const drawing = new Drawing(createSurfaces());
  drawing.useLibrary(new ModelLibrary(catalog, undefined, { files, model, image, glyphs }));
  const answer = async (url: string, file?: ModelFile) => {
    drawing.update();
    requests.get(url)?.(file ?? Promise.reject(new Error('Not found')));
    await new Promise((resolve) => void setTimeout(resolve));
  };
  const shown = () => {
    drawing.update();
    const [figures, batches]: [SkinnedMesh[], InstancedMesh[]] = [[], []];
    drawing.scene.traverseVisible((object) => {
      if (object instanceof SkinnedMesh) figures.push(object);
      if (object instanceof InstancedMesh) batches.push(object);
    });
    return { figures, batches };
  };
  return { drawing, layer: drawing.addLayer(), files, listener, requests, answer, shown };
}

async function withHero() {
  const stage = setUp();
  const hero = stage.layer.place('hero', 1);
  await stage.answer('hero.glb', sampleModelFile());
  const hand = () => rounded(stage.drawing.locate(hero, 'hand', new Vector3()));
  return { ...stage, hero, hand };
}

const rounded = (point: Vector3) => point.toArray().map((value) => Math.round(value * 1000) / 1000 + 0);
/** The x, y, width and height of each quad. */
const quads = (batch?: InstancedMesh) =>
  Array.from({ length: batch?.count ?? 0 }, (_value, index) =>
    [12, 13, 0, 5].map((at) => batch?.instanceMatrix.array[index * 16 + at]),
  );

describe('a model', () => {
  it('shows nothing until its file has come, and then shows without being placed again', async () => {
    const { layer, answer, shown, listener } = setUp();
    layer.place('hero');
    expect(shown()).toEqual({ figures: [], batches: [] });
    await answer('hero.glb', sampleModelFile());
    expect(listener.onChange).toHaveBeenCalledOnce();
    expect(shown()).toMatchObject({ figures: [expect.anything()], batches: [] });
  });

  it('stands centred on the ground at its height, and is measured and picked as it is posed', async () => {
    const { drawing, hero } = await withHero();
    const { min, max } = drawing.measure(hero, new Box3());
    expect([...rounded(min), ...rounded(max)]).toEqual([-0.5, 0, -0.5, 0.5, 2, 0.5]);
    const down = new Ray(new Vector3(1.1, 10, 0.2), new Vector3(0, -1, 0));
    expect(drawing.pick(down)).toBeUndefined();
    hero.play('Slide', 1);
    expect(drawing.pick(down)).toEqual({ id: 1, node: 'body', distance: 8 });
  });

  it('loops its clips by the time alone, and cross-fades them by weight', async () => {
    const { hero, hand } = await withHero();
    hero.play('jump', 5);
    expect(hand()).toEqual([0, 2, 0]);
    hero.play('Slide', 1, 0.25);
    expect(hand()).toEqual([0.25, 1.75, 0]);
    hero.reset('hero');
    expect(hand()).toEqual([0, 1, 0]);
  });

  it('leaves a marker where it is if the bone is unknown', async () => {
    const { drawing, hero } = await withHero();
    expect(rounded(drawing.locate(hero, 'tail', new Vector3()))).toEqual([0, 0, -3]);
  });

  it('poses each placement of one file apart, and frees them all', async () => {
    const { drawing, layer, shown } = await withHero();
    layer.place('hero').play('jump', 1);
    const { figures } = shown();
    expect(figures.map(({ skeleton }) => skeleton.bones[0]?.position.y)).toEqual([10, 12]);
    const disposals = figures.map(({ skeleton }) => vi.spyOn(skeleton, 'dispose'));
    drawing.clear();
    expect(disposals.map(({ mock }) => mock.calls.length)).toEqual([1, 1]);
    expect(shown().figures).toEqual([]);
  });

  it('tries its fallback, then draws its stand-in, and reports each file once', async () => {
    const { layer, answer, shown, listener } = setUp();
    layer.place('hero');
    await answer('hero.glb');
    expect(shown().batches).toEqual([]);
    await answer('still.glb');
    expect(shown().batches.map(({ name }) => name)).toEqual(['matte box']);
    expect(listener.onFault.mock.calls).toEqual([['hero.glb'], ['still.glb']]);
  });

  it('treats an asset that does not exist as one that failed', async () => {
    const { layer, files, answer, listener, requests } = setUp();
    files.locate = (name) => {
      throw new Error(`No ${name}`);
    };
    layer.place('rival');
    await answer('rival.glb');
    expect([listener.onFault.mock.calls, requests.size]).toEqual([[['rival.glb']], 0]);
  });

  it('is not replaced by a slow load of what was placed before', async () => {
    const { drawing, layer, answer, shown } = setUp();
    layer.place('hero');
    drawing.update();
    layer.clear();
    layer.place('rival');
    const rival = sampleModelFile();
    await answer('rival.glb', rival);
    await answer('hero.glb', sampleModelFile());
    expect(shown().figures.map(({ geometry }) => geometry)).toEqual([
      (rival.scene.children[0] as SkinnedMesh).geometry,
    ]);
  });

  it('loads again when its asset has a new address, and drops what the old one brings', async () => {
    const { drawing, layer, files, answer, shown } = setUp();
    layer.place('rival');
    drawing.update();
    files.locate = (name) => `new/${name}`;
    await answer('rival.glb', sampleModelFile());
    expect(shown().figures).toHaveLength(0);
    await answer('new/rival.glb', sampleModelFile());
    expect(shown().figures).toHaveLength(1);
  });
});

describe('a text', () => {
  it('is centred, with a quad for each character that has ink', () => {
    const { layer, shown } = setUp();
    layer.place('sign');
    expect(quads(shown().batches[0])).toEqual([
      [-2, 0, 2, 2],
      [2, 0, 2, 2],
    ]);
  });

  it('can differ for each placement, shrinks to its width, and shares one batch', () => {
    const { layer, shown } = setUp();
    layer.place('sign').write('words', '0123456789');
    layer.place('sign');
    const { batches } = shown();
    expect(batches.map(({ count }) => count)).toEqual([12]);
    expect(quads(batches[0])[0]).toEqual([-4.5, 0, 1, 1]);
  });

  it('draws every outline before any letter', () => {
    const { layer, shown } = setUp();
    layer.place('score');
    const [batch] = shown().batches;
    expect([0, 1, 2, 3].map((index) => batch?.geometry.getAttribute('color').getX(index))).toEqual([
      0, 0, 1, 1,
    ]);
    expect(quads(batch).map(([x]) => x)).toEqual([0.5, 1.5, 0.5, 1.5]);
  });
});

describe('an image', () => {
  it('keeps its proportions inside its scale, whichever file a placement gives it', async () => {
    const { layer, answer, shown } = setUp();
    layer.place('poster');
    layer.place('poster').picture('logo', 'tall.png');
    await answer('');
    expect(quads(shown().batches[0])).toEqual([
      [0, 0, 4, 2],
      [0, 0, 1, 4],
    ]);
  });
});
