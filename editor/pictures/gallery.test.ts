import { describe, expect, it } from 'vitest';
import { sampleProject } from '../project/sample-project.fixture.ts';
import { Gallery } from './gallery.ts';
import { picturedFile, rowsHavePictures } from './subjects.ts';

const [LAMP, YARD] = ['demo/scenes/lamp.json', 'demo/scenes/yard.json'];
const settle = () => new Promise((resolve) => setTimeout(resolve));

/** Each picture is the number of its painting. */
function studio() {
  const project = sampleProject();
  const host = {
    painted: [] as string[],
    isBroken: false,
    busy: Promise.resolve(),
    lull: () => host.busy,
    async paint(file: string) {
      if (host.isBroken) throw new Error('It cannot be drawn.');
      return String(host.painted.push(file));
    },
  };
  const gallery = new Gallery(project, host);
  const hang = (file: string, pose?) => {
    const frame = {
      file,
      pose,
      url: undefined as string | undefined,
      show: (url?: string) => (frame.url = url),
    };
    gallery.hang(frame);
    return frame;
  };
  const set = async (file: string, path: (string | number)[], value: unknown) => {
    project.edit('Set', [{ file, op: 'set', path, value }]);
    await settle();
  };
  return { gallery, host, hang, set };
}

describe('the gallery', () => {
  it('keeps a picture for each pose of a file', async () => {
    const { hang } = studio();
    const frames = [1, 2, 1].map((tier) => hang(LAMP, { clips: { tier }, pixels: 64 }));
    await settle();
    expect(frames.map(({ url }) => url)).toEqual(['1', '2', '1']);
  });

  it('paints a file once for all its frames, and nothing that has left the view', async () => {
    const { gallery, host, hang } = studio();
    const frames = [hang(LAMP), hang(LAMP)];
    gallery.takeDown(hang(YARD));
    await settle();
    expect([host.painted, frames.map(({ url }) => url)]).toEqual([[LAMP], ['1', '1']]);
  });

  it('paints again after an edit to a scene that is instanced or to a material, and after no other', async () => {
    const { hang, set } = studio();
    const yard = hang(YARD);
    await settle();
    await set('demo/loot.json', ['rows', 0, 'entries', 0, 'weight'], 9);
    expect(yard.url).toBe('1');
    await set(LAMP, ['nodes', 0, 'color'], '#123456');
    expect(yard.url).toBe('2');
    await set('demo/gems.json', ['rows', 0, 'color'], '#123456');
    expect(yard.url).toBe('3');
  });

  it('waits while the designer is busy, and then paints only the last state', async () => {
    const { host, hang, set } = studio();
    let rest = () => {};
    host.busy = new Promise((resolve) => (rest = resolve));
    hang(LAMP);
    for (const color of ['#111111', '#222222']) await set(LAMP, ['nodes', 0, 'color'], color);
    expect(host.painted).toEqual([]);
    rest();
    await settle();
    expect(host.painted).toEqual([LAMP]);
  });

  it('keeps the last picture of what cannot be drawn, and tries again after the next edit', async () => {
    const { host, hang, set } = studio();
    const lamp = hang(LAMP);
    await settle();
    host.isBroken = true;
    await set(LAMP, ['nodes', 0, 'color'], '#111111');
    expect(lamp.url).toBe('1');
    host.isBroken = false;
    await set('demo/loot.json', ['rows', 0, 'entries', 0, 'weight'], 9);
    expect(lamp.url).toBe('2');
  });
});

it('pictures a row by the scene that it names, and no row without one', () => {
  const project = sampleProject();
  const files = ['demo/levels.json', 'demo/gems.json'];
  expect(files.map((file) => picturedFile(project, { file, path: ['rows', 0] }))).toEqual([YARD, undefined]);
  expect(files.map((file) => rowsHavePictures(project, file))).toEqual([true, false]);
});
