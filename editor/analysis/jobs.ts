import { messageOf } from '../../runtime/content/message-of.ts';
import { prepareBatch } from './batch.ts';
import { prepareCareer } from './balance/career.ts';
import { prepareSurvey } from './seeds/seed-survey.ts';
import { prepareWhatIf } from './what-if.ts';

/**
 * Every kind of work that a pool does. Each takes what all inputs share, and gives the function that does one input.
 * All three cross between threads, so they are plain data.
 */
const jobs = {
  run: prepareBatch,
  career: prepareCareer,
  map: prepareSurvey,
  'what-if': prepareWhatIf,
};

export type JobKind = keyof typeof jobs;
type WorkOf<Kind extends JobKind> = Awaited<ReturnType<(typeof jobs)[Kind]>>;
export type SharedOf<Kind extends JobKind> = Parameters<(typeof jobs)[Kind]>[0];
export type InputOf<Kind extends JobKind> = Parameters<WorkOf<Kind>>[0];
export type OutputOf<Kind extends JobKind> = ReturnType<WorkOf<Kind>>;

/** What became of one input. */
export type Settled<Output> = { ok: true; value: Output } | { ok: false; error: string };

export interface JobRequest {
  /** Sent with the first inputs only. */
  job?: { kind: JobKind; shared: unknown };
  inputs: readonly unknown[];
}

/** An error here means that the job could not start. */
export type JobAnswer = Settled<Settled<unknown>[]>;

function failed(error: unknown): Settled<never> {
  return { ok: false, error: messageOf(error) };
}

/** The far end of a thread, in Node and in the browser. */
export function jobServer(): (request: JobRequest) => Promise<JobAnswer> {
  let work: (input: never) => unknown;
  const settle = (input: unknown): Settled<unknown> => {
    try {
      return { ok: true, value: work(input as never) };
    } catch (error) {
      return failed(error);
    }
  };
  return async ({ job, inputs }) => {
    try {
      if (job) work = await jobs[job.kind](job.shared as never);
      return { ok: true, value: inputs.map(settle) };
    } catch (error) {
      return failed(error);
    }
  };
}
