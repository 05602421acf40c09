import { describe, expect, it } from 'vitest';
import { Release } from '../../runtime/content/release.ts';
import { createDocument } from '../project/edits/file-operations.ts';
import { publishedFiles } from '../project/published-files.ts';
import { games, mall, memorySite } from '../project/releases/mall.fixture.ts';
import { openRelease } from './open-release.ts';

const WEIGHT = {
  file: 'shop/loot.json',
  op: 'set',
  path: ['rows', 0, 'entries', 0, 'weight'],
  value: 9,
} as const;

async function opened(wanted: string[], site = memorySite()) {
  const { id } = await site.release(mall());
  const network = { isUp: true, files: [], code: [] };
  const read = async (file) => {
    if (!network.isUp) throw new Error('Check the connection.');
    network.files.push(file);
    return site.read(file);
  };
  const load = (game) => async () => (network.code.push(game.id), { game });
  const registry = { cafe: load(games.get('cafe')), shop: load(games.get('shop')) };
  const project = await openRelease(read, id, registry, wanted);
  return { project, network, site, release: await Release.open(site.read) };
}

describe('opening a release', () => {
  it('fetches the code and sources of the wanted game, and of no other', async () => {
    const { project, network, release } = await opened(['shop']);
    expect([...project.report.folders.keys()]).toEqual(['player', 'shop']);
    expect([project.remoteGames, network.code]).toEqual([['cafe'], ['shop']]);
    expect(network.files).toContain(release.fileOf('source:shop'));
    expect(network.files).not.toContain(release.fileOf('source:cafe'));
  });

  it('takes the first game when none that it has is wanted', async () => {
    expect((await opened(['player', 'gone'])).project.remoteGames).toEqual(['shop']);
  });

  it('keeps one whole archive for a site whose editor reads no other, and opens that too', async () => {
    const { project, site, release } = await opened(
      ['shop'],
      memorySite((runtime) => delete runtime.sources),
    );
    expect(release.paths.filter((path) => path.startsWith('source'))).toEqual(['source']);
    expect(project.files.has('cafe/loot.json')).toBe(false);
    await project.fetchGames();
    expect(project.files).toEqual(await publishedFiles(site.read));
  });
});

describe('a remote game', () => {
  it('arrives once and whole, as no step and no change, even in the middle of a gesture', async () => {
    const { project, network, site } = await opened(['shop']);
    const gesture = Symbol('drag');
    project.edit('Tune', [WEIGHT], gesture);
    await Promise.all([project.fetchGames(), project.fetchGames(['cafe'])]);
    expect([project.dirtyFiles, project.history.labels]).toEqual([[WEIGHT.file], ['Tune']]);
    project.cancel(gesture);
    expect(project.files).toEqual(await publishedFiles(site.read));
    expect([project.remoteGames, network.code]).toEqual([[], ['shop', 'cafe']]);
    expect(project.report.folders.get('cafe').catalog.hash).toBe(mall().folders.get('cafe').catalog.hash);
  });

  it('stays when steps from before its arrival are undone', async () => {
    const { project, site } = await opened(['shop']);
    project.edit('Tune', [WEIGHT]);
    await project.fetchGames();
    project.undo();
    expect(project.files).toEqual(await publishedFiles(site.read));
  });

  it('takes no new file, which could hide one of its own', async () => {
    const { project } = await opened(['shop']);
    expect(() => createDocument(project, 'cafe/loot.json', 'loot')).toThrow('Open cafe first.');
  });

  it('is named when it fails to come, and is asked for again', async () => {
    const { project, network } = await opened(['shop']);
    network.isUp = false;
    await expect(project.fetchGames()).rejects.toThrow('cafe has not arrived: Check the connection.');
    expect(project.remoteGames).toEqual(['cafe']);
    network.isUp = true;
    await project.fetchGames();
    expect(project.files.has('cafe/loot.json')).toBe(true);
  });
});
