import fc from 'fast-check';
import { expect, it } from 'vitest';
import { career } from '../games/lawn-defense/career/career.ts';
import { catalog } from '../games/lawn-defense/career/small-career.fixture.ts';
import { game } from '../games/lawn-defense/game.ts';
import { Run } from './run.ts';
import { RunAccount } from './run-account.ts';
import { emptySave } from './save.ts';

const PRIZE = 200;
const drain = () => new Promise((resolve) => setImmediate(resolve));

/** A page with a run on it. Its writes wait until they are let through, and a reload drops them with the page. */
function openPage(disk, level) {
  const run = new Run(game, catalog, { level, seed: 'test' });
  const waiting = [];
  const account = new RunAccount(
    career,
    run,
    (edit) => new Promise((answer) => waiting.push({ edit, answer })),
  );
  const page = {
    run,
    account,
    /** What the run had gathered when the last write that got through was asked for. */
    kept: { coins: 0, essence: 0, isWon: false },
    async pay() {
      void account.pay();
      await page.noteWrites();
    },
    async noteWrites() {
      await drain();
      const { tally, phase } = run.state;
      const worth = {
        coins: tally['loot.coins'] ?? 0,
        essence: tally['loot.essence'] ?? 0,
        isWon: phase === 'won',
      };
      for (const write of waiting) write.worth ??= worth;
    },
    async answer(isStored) {
      const write = waiting.shift();
      if (write && isStored) [disk.save, page.kept] = [structuredClone(write.edit(disk.save)), write.worth];
      write?.answer(isStored);
      await page.noteWrites();
    },
    async flush() {
      await page.pay();
      while (waiting.length > 0) await page.answer(true);
    },
  };
  return page;
}

const steps = fc.array(
  fc.oneof(
    { arbitrary: fc.integer({ min: 1, max: 500 }), weight: 2 },
    { arbitrary: fc.constantFrom('pay', 'pay', 'store', 'store', 'fail', 'finish'), weight: 4 },
    { arbitrary: fc.constantFrom('one', 'two', 'three').map((level) => ({ reloadOn: level })), weight: 1 },
  ),
  { minLength: 15, maxLength: 40 },
);

it('neither loses nor doubles loot, whenever the page is reloaded and whichever writes fail', async () => {
  let finishedWins = 0;
  await fc.assert(
    fc.asyncProperty(steps, async (script) => {
      const disk = { save: emptySave(game.id) };
      const pages = [openPage(disk, 'one')];
      for (const step of script) {
        const page = pages.at(-1);
        if (typeof step === 'number') page.run.step(step);
        else if (typeof step === 'object') pages.push(openPage(disk, step.reloadOn));
        else if (step === 'pay') await page.pay();
        else if (step !== 'finish') await page.answer(step === 'store');
        else {
          page.run.step(game.tickLimit);
          await page.flush();
          const { result, metrics } = page.run.outcome();
          const [coins, essence] = [metrics['loot.coins'] ?? 0, metrics['loot.essence']];
          expect(page.kept).toEqual({ coins, essence, isWon: result === 'won' });
          finishedWins += Number(page.kept.isWon);
        }
        const wins = pages.filter(({ kept }) => kept.isWon).map(({ run }) => run.setup.level);
        const cleared = wins.includes('one')
          ? ['one', ...(wins.lastIndexOf('two') > wins.indexOf('one') ? ['two'] : [])]
          : [];
        const total = (item) => pages.reduce((sum, { kept }) => sum + kept[item], 0);
        const profile = career.read(disk.save.progress);
        expect(profile.cleared).toEqual(cleared);
        expect({ coins: 0, essence: 0, ...profile.materials }).toEqual({
          coins: total('coins') + PRIZE * cleared.length,
          essence: total('essence'),
        });
      }
    }),
    { seed: 5, numRuns: 100 },
  );
  expect(finishedWins).toBeGreaterThan(50);
});

it('reports the settlement only once it is stored', async () => {
  const page = openPage({ save: emptySave(game.id) }, 'one');
  page.run.step(game.tickLimit);
  await page.pay();
  await page.answer(false);
  expect(page.account.settlement).toBeUndefined();
  await page.flush();
  const { before, after } = page.account.settlement;
  expect(after.materials.coins - before.materials.coins).toBe(PRIZE);
});
