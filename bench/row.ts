import { quantile } from '../editor/analysis/statistics.ts';

export interface Row {
  name: string;
  ours: number;
  peer: number;
  unit: string;
  goal: string;
  met: boolean;
  /** What the peer is, and whether it was measured here or is a quoted figure. */
  peerName: string;
  /** How many times better than the peer. */
  ratio: number;
  /** For a row that is the worst of all games, each one's figure. */
  byGame?: Record<string, number>;
  /** For a row that sums up several kinds of work, each one's figure. */
  parts?: Record<string, number>;
  /** Further figures, each in a unit of its own. */
  also?: { name: string; value: number; unit: string }[];
}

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
  const median = (side: 'ours' | 'peer'): number =>
    quantile(
      rounds.map((round) => round[side]),
      0.5,
    );
  return { ours: median('ours'), peer: median('peer'), ratio: median('peer') / median('ours') };
}
