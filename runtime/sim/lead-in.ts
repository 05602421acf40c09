import type { Run } from './run.ts';
import { BadSetup } from './setup.ts';

/**
 * Lets the game's bot play a fresh run until a wave is at hand. Its moves are in the log like anybody's,
 * so the run replays as any other does.
 */
export function playUpToWave(run: Run, wave = 1): Run {
  if (wave <= 1) return run;
  const { id, leadIn, tickLimit } = run.game;
  if (!leadIn) throw new BadSetup(`${id} has no waves to play from.`);
  const { bot: name, shield, supply } = leadIn;
  const bot = run.createBot(name);
  if (shield) run.send(shield);
  for (let next = 2; next <= wave;) {
    if (leadIn.hasReached(run.content, run.state, next)) {
      if (supply) run.send(supply);
      next++;
      continue;
    }
    const outcome = run.outcome();
    if (outcome || run.tick >= tickLimit) {
      const advice = 'Try another seed, or set a starting wave in the setup options.';
      throw new BadSetup(`The ${name} bot ${outcome?.result ?? 'got stuck'} before wave ${wave}. ${advice}`);
    }
    run.step(1, bot);
  }
  if (shield) run.send(shield);
  return run;
}
