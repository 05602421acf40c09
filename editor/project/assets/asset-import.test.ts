import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { unzipFiles, zipFiles } from '../../../runtime/content/archive.ts';
import { riggedBox, withJson } from '../../../runtime/content/glb/glb.fixture.ts';
import { addAssets, assetFolderNear, assetName, readAsset, withFreeNames } from './asset-import.ts';
import { checkNewPath } from '../edits/file-operations.ts';
import { createScene, modelNode, sceneFileFor } from './model-scene.ts';
import { errorsOf, sampleProject } from '../sample-project.fixture.ts';

const FOLDER = 'demo/assets';
const bytesOf = (...parts: (string | number[] | Uint8Array)[]) =>
  new Uint8Array(
    Buffer.concat(
      parts.map((part) => (typeof part === 'string' ? Buffer.from(part, 'latin1') : Buffer.from(part))),
    ),
  );
const glb = await riggedBox();
const png = new Uint8Array(readFileSync('content/monster-block/assets/munch.png'));
/** With a thumbnail among its headers, which has an end mark of its own. */
const jpeg = bytesOf(
  '\xff\xd8\xff\xe1\x00\x08\xff\xd8\xff\xda\xff\xd9',
  '\xff\xda\x00\x02scan\xff\x00scan',
  '\xff\xd9',
);
const webp = bytesOf('RIFF', [12, 0, 0, 0], 'WEBPVP8 data');
const svg = bytesOf(
  '\xef\xbb\xbf<?xml version="1.0"?>\n<!-- Made by hand -->\n<svg viewBox="0 0 1 1"><path/></svg>\n',
);

const read = (name: string, bytes: Uint8Array, project = sampleProject()) =>
  readAsset(project, FOLDER, new File([bytes.slice()], name));

describe('reading a file from the computer', () => {
  it.each([
    ['Big Hero.GLB', glb, 'Big Hero.GLB'],
    ['IMG_0042.JPG', jpeg, 'IMG_0042.JPG'],
    ['motion.jpeg', bytesOf(jpeg, 'a film after the end'), 'motion.jpeg'],
    ['怪獣 (1).png', png, '怪獣 1.png'],
    ['राक्षस.webp', webp, 'राक्षस.webp'],
    ['Cafe\u0301 #2, 100%.svg', svg, 'Café 2 100.svg'],
    ['🦖.png', png, 'asset.png'],
    ['.hidden..png', png, 'hidden.png'],
  ])('takes %s', async (name, bytes, kept) => {
    expect(await read(name, bytes)).toEqual({ file: `${FOLDER}/${kept}`, bytes });
  });

  it.each([
    ['hero.fbx', glb, 'Export a model as GLB'],
    ['hero', glb, 'not a kind of file'],
    ['hero.glb', bytesOf(), 'is empty'],
    ['hero.glb', glb.slice(0, 500), 'is cut short after 500 bytes'],
    ['hero.glb', bytesOf('{ "asset": {} }'), 'is not a GLB file'],
    ['hero.glb', png, 'holds PNG data, not GLB. Give it the ending .png'],
    [
      'hero.glb',
      withJson(glb, (json) => (json.images = [{ uri: 'skin.png' }])),
      'needs the outside file "skin.png"',
    ],
    [
      'hero.glb',
      withJson(glb, (json) => (json.extensionsUsed = ['KHR_draco_mesh_compression'])),
      'KHR_draco',
    ],
    ['photo.png', jpeg, 'holds JPEG data, not PNG. Give it the ending .jpg'],
    ['photo.jpg', bytesOf('\0\0\0\x18ftypheic'), 'holds HEIC data, not JPEG. Export it as JPEG'],
    ['photo.png', png.slice(0, -13), 'is cut short'],
    ['photo.jpg', jpeg.slice(0, -2), 'is cut short'],
    ['photo.webp', webp.slice(0, -1), 'is cut short'],
    ['logo.svg', svg.slice(0, -4), 'is cut short'],
    ['logo.svg', bytesOf('<!DOCTYPE html><p><svg></svg>'), 'holds no SVG data'],
    ['logo.svg', bytesOf('<svg><image xlink:href="a.png"/></svg>'), 'needs the outside file "a.png"'],
  ])('refuses %s by its name and its fault (%#)', async (name, bytes, fault) => {
    const message = await read(name, bytes).catch((error) => error.message);
    expect(message).toMatch(new RegExp(`^${name} `));
    expect(message).toContain(fault);
  });

  it('refuses a file past the limit without reading it', async () => {
    const huge = { name: 'city.glb', size: 50_000_001, arrayBuffer: () => Promise.reject(new Error('Read')) };
    await expect(readAsset(sampleProject(), FOLDER, huge)).rejects.toThrow(/^city.glb: .* 50 MB/);
  });

  it('makes a path that the project accepts of any name', () => {
    const project = sampleProject();
    const names = fc.string({ unit: 'binary', maxLength: 200, size: 'max' });
    fc.assert(
      fc.property(fc.oneof(names, fc.string()), (stem) =>
        checkNewPath(project, `${FOLDER}/${assetName(`${stem}.PNG`)}`, 'asset'),
      ),
      { seed: 4 },
    );
  });

  it('takes a name in another case for the file that is there', async () => {
    const project = sampleProject();
    addAssets(project, [await read('hero.glb', glb)]);
    expect((await read('HERO.GLB', glb, project)).file).toBe(`${FOLDER}/hero.glb`);
  });
});

describe('importing', () => {
  it('goes to the nearest folder of assets', () => {
    const project = sampleProject();
    addAssets(project, [{ file: 'demo/assets/art/a.png', bytes: png }]);
    const paths = ['demo', 'demo/scenes/lamp.json', 'demo/assets/art', 'demo/assets/art/a.png'];
    expect(paths.map((path) => assetFolderNear(project, path))).toEqual([
      FOLDER,
      FOLDER,
      `${FOLDER}/art`,
      `${FOLDER}/art`,
    ]);
  });

  it('numbers names that are taken, in any case', () => {
    const incoming = ['a.png', 'A.PNG', 'b.png'].map((file) => ({ file, bytes: png }));
    expect(withFreeNames(incoming, ['A.png']).map(({ file }) => file)).toEqual([
      'a-2.png',
      'A-3.PNG',
      'b.png',
    ]);
  });

  it('adds and replaces in one step, which undo takes back', async () => {
    const project = sampleProject();
    addAssets(project, [await read('hero.glb', glb)]);
    const before = project.files;
    const other = await riggedBox({ clips: ['dance'] });
    addAssets(project, [await read('hero.glb', other), await read('怪獣.png', png)]);
    expect(project.files.get(`${FOLDER}/hero.glb`)).toEqual(other);
    expect(unzipFiles(zipFiles(project.files))).toEqual(project.files);
    project.undo();
    expect(project.files).toEqual(before);
  });

  it('gives a model that a scene can be made of, in the same step or not at all', async () => {
    const project = sampleProject();
    const before = project.files;
    const incoming = await read('Big Hero.GLB', glb);
    const importInto = (scene: string) =>
      project.inOneStep(() => {
        addAssets(project, [incoming]);
        createScene(project, scene, [modelNode(incoming.file)]);
      });
    importInto(sceneFileFor(incoming.file));
    expect(project.document('demo/scenes/Big Hero.json')?.value).toMatchObject({
      nodes: [{ file: 'assets/Big Hero.GLB' }],
    });
    expect(errorsOf(project)).toEqual([]);
    project.undo();
    expect(() => importInto('demo/scenes/lamp.json')).toThrow('already exists');
    expect([project.files, project.history]).toEqual([
      before,
      { labels: [`Import ${incoming.file}`], position: 0 },
    ]);
    project.redo();
    expect(project.dirtyFiles).toHaveLength(2);
  });
});
