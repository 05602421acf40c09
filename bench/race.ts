import { medianOf } from '../editor/analysis/statistics.ts';

const SAMPLE_MILLISECONDS = 40;
const SAMPLES = 15;

function sample(work: () => unknown): number {
  const started = performance.now();
  let calls = 0;
  do {
    work();
    calls++;
  } while (performance.now() - started < SAMPLE_MILLISECONDS);
  return (performance.now() - started) / calls;
}

/** The median milliseconds a call of each. They take turns, so that a busy moment costs both alike. */
export function race(
  ours: () => unknown,
  peer: () => unknown,
): { ours: number; peer: number; ratio: number } {
  // The first round is the compiler's.
  const rounds = Array.from({ length: SAMPLES + 1 }, () => ({
    ours: sample(ours),
    peer: sample(peer),
  })).slice(1);
  const [own, other] = [
    medianOf(rounds.map((round) => round.ours)),
    medianOf(rounds.map((round) => round.peer)),
  ];
  return { ours: own, peer: other, ratio: other / own };
}
