import { describe, expect, it } from 'vitest';
import { zipFiles } from '../../../runtime/content/archive.ts';
import { riggedBox } from '../../../runtime/content/glb/glb.fixture.ts';
import { hashBytes } from '../../../runtime/content/hash.ts';
import { draftOf } from '../draft.ts';
import { movePath } from '../edits/file-operations.ts';
import { rebase } from '../diff/merge.ts';
import { Project } from '../project.ts';
import { errorsOf, sampleProject } from '../sample-project.fixture.ts';

const HERO = 'demo/assets/hero.glb';
const bytes = await riggedBox();

/** A project whose one asset is remote, on a connection that fails `failures` times. */
function published(failures = 0) {
  const { games, files } = sampleProject();
  const remote = { hash: hashBytes(bytes), stored: 'files/hero.glb' };
  const site = { requests: 0 };
  const project = new Project(games, new Map(files).set(HERO, remote), async () => {
    if (site.requests++ < failures) throw new Error('Check the connection.');
    return bytes;
  });
  return { project, site };
}

function addHero(project: Project, clips = {}, gesture?: symbol) {
  const value = { id: 'hero', type: 'model', file: 'assets/hero.glb', clips };
  project.edit('Add', [{ file: 'demo/scenes/lamp.json', op: 'insert', path: ['nodes', 0], value }], gesture);
}

describe('a remote asset', () => {
  it('can be referred to at once, and is checked when it arrives', async () => {
    const { project } = published();
    addHero(project, { run: 'Sprint' });
    expect(errorsOf(project)).toEqual([]);
    await project.fetchAssets();
    expect(errorsOf(project)).toEqual([expect.stringContaining('has no clip "Sprint"')]);
  });

  it('is fetched once, and its arrival is no step and no change, even in the middle of a gesture', async () => {
    const { project, site } = published();
    const gesture = Symbol('drag');
    addHero(project, {}, gesture);
    await Promise.all([project.bytesOf(HERO), project.fetchAssets()]);
    project.cancel(gesture);
    expect([site.requests, project.dirtyFiles, project.history.labels]).toEqual([1, [], []]);
    expect(project.files.get(HERO)).toBe(bytes);
  });

  it('is named when it fails to come, and is asked for again', async () => {
    const { project } = published(1);
    await expect(project.fetchAssets()).rejects.toThrow(`${HERO} has not arrived: Check the connection.`);
    expect([project.dirtyFiles, errorsOf(project)]).toEqual([[], []]);
    expect(await project.bytesOf(HERO)).toBe(bytes);
  });

  it('does not take the place of a file that replaced it on its way, and comes back with undo', async () => {
    const { project } = published();
    const arrival = project.bytesOf(HERO);
    const mine = await riggedBox({ clips: ['dance'] });
    project.replaceFiles('Replace', new Map(project.files).set(HERO, mine));
    await arrival;
    expect([project.files.get(HERO), project.dirtyFiles]).toEqual([mine, [HERO]]);
    project.undo();
    expect([project.files.get(HERO), project.dirtyFiles]).toEqual([bytes, []]);
  });

  it('is neither packed nor moved without its bytes', async () => {
    const { project } = published();
    expect(() => zipFiles(project.files)).toThrow('has not been fetched');
    expect(() => movePath(project, HERO, 'demo/assets/star.glb')).toThrow('has not arrived');
    await project.fetchAssets();
    movePath(project, HERO, 'demo/assets/star.glb');
    expect(draftOf(project).map(({ data }) => data)).toEqual([undefined, bytes]);
  });

  it('is the base of a draft that holds its bytes, and conflicts with any other', async () => {
    const { saved } = published().project;
    const data = Uint8Array.of(1);
    const restore = (base: Uint8Array) => rebase([{ file: HERO, base, data }], saved, async () => ['theirs']);
    expect((await restore(bytes.slice())).get(HERO)).toBe(data);
    expect((await restore(Uint8Array.of(2))).get(HERO)).toBe(saved.get(HERO));
  });
});
