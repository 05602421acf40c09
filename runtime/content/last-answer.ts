import type { Finding } from './problem.ts';

type Report = (document: string, finding: Finding) => void;

/** For a costly part of the pipeline that most edits cannot change. It repeats what it found the last time. */
export class LastAnswer<Result = void> {
  readonly #byHome = new WeakMap<
    object,
    { sources: readonly unknown[]; result: Result; findings: Parameters<Report>[] }
  >();

  /** `sources` are all that `work` follows from, compared by identity. The answer is kept as long as `home` is. */
  get(home: object, sources: readonly unknown[], report: Report, work: (report: Report) => Result): Result {
    let last = this.#byHome.get(home);
    if (last?.sources.length !== sources.length || last.sources.some((each, at) => each !== sources[at])) {
      const findings: Parameters<Report>[] = [];
      last = { sources, findings, result: work((...finding) => findings.push(finding)) };
      this.#byHome.set(home, last);
    }
    for (const finding of last.findings) report(...finding);
    return last.result;
  }
}
