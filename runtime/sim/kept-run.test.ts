import { expect, it } from 'vitest';
import { game } from '../games/hex-defense/game.ts';
import { smallCatalog } from '../games/hex-defense/small-game.fixture.ts';
import { career } from '../games/lawn-defense/career/career.ts';
import { catalog as lawn } from '../games/lawn-defense/career/small-career.fixture.ts';
import { game as lawnGame } from '../games/lawn-defense/game.ts';
import { readStored } from '../content/stored.ts';
import { KeptRun } from './kept-run.ts';
import { playReplay, recordReplay } from './replay.ts';
import { resumeRun } from './resume.ts';
import { Run } from './run.ts';
import { RunAccount } from './run-account.ts';
import { emptySave, SAVE_FORMAT, settle } from './save.ts';

const catalog = smallCatalog();
let tabs = 0;

/** Each write goes through a file's text, as an export and an import would. */
function openTab(disk, run, continued?) {
  const change = async (edit) => {
    disk.save = readStored(SAVE_FORMAT, JSON.parse(JSON.stringify(edit(disk.save))));
    return true;
  };
  const onLost = () => disk.losses++;
  return new KeptRun(run, { holder: `tab ${tabs++}`, release: 'first', change, onLost }, continued);
}

/** A run that is stored as its second wave is being built for. */
async function leftRun() {
  const disk = { save: emptySave(game.id), losses: 0 };
  const run = new Run(game, catalog, { seed: 'test' });
  const [tab, bot] = [openTab(disk, run), run.createBot('casual')];
  while (run.state.wave < 2 || run.state.plan.draftsPlaced < 2) run.step(1, bot);
  await tab.store();
  return { disk, tab, run, stored: disk.save.runs[0] };
}

function finish(run) {
  run.step(game.tickLimit, run.createBot('casual'));
  return run;
}

function edited(name, change) {
  const document = structuredClone(catalog.find(name));
  change(document);
  return catalog.with({ [name]: document });
}

const replayHash = (run) => playReplay(game, run.startingCatalog, recordReplay(run)).run.hash();
const healthier = edited('rules', ({ player }) => (player.health += 50));

it('continues to the same end as a run that was never left', async () => {
  const { run, stored } = await leftRun();
  const resumed = resumeRun(game, smallCatalog(), stored);
  expect([resumed.how, stored.figures.wave]).toEqual(['exact', 2]);
  expect(finish(resumed.run).hash()).toBe(finish(run).hash());
  expect(replayHash(resumed.run)).toBe(run.hash());
});

it('stores neither a run that nobody has touched nor a wave under way', async () => {
  const { disk, tab, run, stored } = await leftRun();
  await openTab(disk, new Run(game, catalog, { seed: 'other' })).store();
  const bot = run.createBot('casual');
  while (run.state.enemies.length === 0) run.step(1, bot);
  await tab.store();
  expect(disk.save.runs).toEqual([stored]);
});

it('takes one release after another as live edits, and its replay stays true', async () => {
  const { disk, run, stored } = await leftRun();
  const first = resumeRun(game, healthier, stored, smallCatalog());
  expect([first.how, first.run.state.health]).toEqual(['exact', run.state.health + 50]);
  expect(Object.keys(first.run.log.at(-1).documents)).toEqual(['rules']);
  await openTab(disk, first.run, stored).store();
  const rolledBack = resumeRun(game, catalog, disk.save.runs[0]).run;
  expect(rolledBack.state).toEqual(run.state);
  expect(replayHash(finish(rolledBack))).toBe(rolledBack.hash());
});

it('stays on its own content when a release has deleted one of its towers', async () => {
  const { run, stored } = await leftRun();
  const without = edited('towers', (towers) => (towers.rows = towers.rows.filter(({ id }) => id !== 'A')));
  const resumed = resumeRun(game, without, stored, catalog);
  expect(resumed.how).toBe('old-content');
  expect(finish(resumed.run).hash()).toBe(finish(run).hash());
});

it.each([{ rulesVersion: 0 }, { contentHash: 'gone' }, { state: {} }])(
  'gives its commands again when its state cannot be trusted: %j',
  async (fault) => {
    const { run, stored } = await leftRun();
    const resumed = resumeRun(game, catalog, { ...stored, ...fault });
    expect([resumed.how, resumed.run.hash()]).toEqual(['replayed', run.hash()]);
  },
);

it('waits for a wave that has grown longer, and stops before one that would now be lost', async () => {
  const { stored } = await leftRun();
  const later = edited('waves', ({ rows }) => (rows[0].groups[0].delaySeconds += 60));
  expect(resumeRun(game, later, stored).run.state).toMatchObject({ wave: 2, plan: { draftsPlaced: 2 } });
  const deadly = edited('waves', ({ rows }) => Object.assign(rows[0].groups[0], { health: 1e6, count: 100 }));
  const { run } = resumeRun(game, deadly, stored);
  expect(run.state).toMatchObject({ wave: 1, phase: 'select', health: 100 });
  expect(replayHash(run)).toBe(run.hash());
});

it('is cleared and settled once, though two tabs play it to its end', async () => {
  const { disk, tab, stored } = await leftRun();
  const second = openTab(disk, resumeRun(game, catalog, stored).run, stored);
  await second.store();
  const end = ({ run, change }) => change((save) => settle(save, run.setup, finish(run).outcome()));
  finish(tab.run);
  expect([await end(tab), disk.save.runs.length, disk.losses]).toEqual([false, 1, 1]);
  finish(second.run);
  expect([await end(second), await end(tab)]).toEqual([true, false]);
  expect([disk.save.runs, disk.save.records[stored.setup.level].rounds]).toEqual([[], 1]);
});

it('does not pay again for loot that a reload lets the player gather twice', async () => {
  const storing = { ...lawnGame, bookmark: () => ({}) };
  const play = async (isReloaded) => {
    const disk = { save: emptySave(storing.id) };
    let tab = openTab(disk, new Run(storing, lawn, { level: 'one', seed: 'test' }));
    const pay = () => new RunAccount(career, tab.run, tab.change, tab.paid).pay();
    const bot = tab.run.createBot('casual');
    while (tab.run.log.length === 0) tab.run.step(1, bot);
    await tab.store();
    if (isReloaded) {
      while (![...career.takings(tab.run.state).values()].some(Boolean)) tab.run.step();
      await pay();
      const [stored] = disk.save.runs;
      expect(stored.paid).not.toEqual({});
      tab = openTab(disk, resumeRun(storing, lawn, stored).run, stored);
    }
    tab.run.step(storing.tickLimit);
    await pay();
    return disk.save;
  };
  expect(await play(true)).toEqual(await play(false));
});
