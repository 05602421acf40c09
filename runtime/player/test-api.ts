import type { Replay } from '../content/generated/types.ts';
import { getOrAdd, oncePer } from '../content/memo.ts';
import type { Bot, Outcome, Refusal } from '../sim/game.ts';
import { recordReplay } from '../sim/replay.ts';
import type { Run } from '../sim/run.ts';
import type { FrameStats } from '../stage/stage.ts';
import type { Session } from './session.ts';

/** What `test=1` offers as `window.diorama`. */
export interface TestApi {
  /** Settles once the run in the link can be stepped. */
  ready: Promise<void>;
  state(): unknown;
  send(command: unknown): Refusal | undefined;
  step(ticks: number): void;
  autoplay(bot: string, ticks: number): void;
  outcome(): Outcome | undefined;
  replay(): Replay;
  hash(): string;
  stats(): FrameStats;
  /** Where a thing is on the page, in the game's own terms, so that a test can click it. */
  locate(target: unknown): { x: number; y: number } | undefined;
}

declare global {
  interface Window {
    diorama?: TestApi;
  }
}

export interface Playing {
  session: Session;
  release?: string;
}

export function offerTestApi(opening: Promise<Playing | undefined>): void {
  let playing: Playing | undefined;
  const current = (): Playing => {
    if (!playing)
      throw new Error('There is no run yet. Wait for diorama.ready, on a link that names a game.');
    return playing;
  };
  const run = (): Run => current().session.run;
  const step = (ticks: number, bot?: Bot<unknown, unknown, unknown>): void => {
    const { session } = current();
    session.step(ticks, bot);
    if (session.crash !== undefined) throw new Error(session.crash);
  };
  // A bot keeps its memory between calls, so a run played in parts equals one played whole.
  const botsOf = oncePer(() => new Map<string, Bot<unknown, unknown, unknown>>());
  const botNamed = (name: string): Bot<unknown, unknown, unknown> =>
    getOrAdd(botsOf(run()), name, () => run().createBot(name));

  const ready = opening.then(async (opened) => {
    playing = opened;
    const { session } = current();
    session.draw();
    await session.parts.stage.settled();
  });
  // The page shows the fault itself, whether or not a test is waiting.
  ready.catch(() => {});
  window.diorama = {
    ready,
    state: () => structuredClone(run().state),
    send: (command) => run().send(command),
    step: (ticks) => step(ticks),
    autoplay: (bot, ticks) => step(ticks, botNamed(bot)),
    outcome: () => run().outcome(),
    replay: () => recordReplay(run(), current().release),
    hash: () => run().hash(),
    stats: () => current().session.parts.stage.stats(),
    locate: (target) => current().session.presenter?.locate?.(target),
  };
}
