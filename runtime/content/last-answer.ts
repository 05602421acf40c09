import { Memos } from './memo.ts';
import type { Finding } from './problem.ts';

type Report = (document: string, finding: Finding) => void;

/** For a costly part of the pipeline that most edits cannot change. It repeats what it found the last time. */
export class LastAnswer<Result = void> {
  readonly #byHome = new Memos<{ result: Result; findings: Parameters<Report>[] }>();

  /** `sources` are all that `work` follows from, compared by identity. The answer is kept as long as `home` is. */
  get(home: object, sources: readonly unknown[], report: Report, work: (report: Report) => Result): Result {
    const last = this.#byHome.of(home, sources, () => {
      const findings: Parameters<Report>[] = [];
      return { findings, result: work((...finding) => findings.push(finding)) };
    });
    for (const finding of last.findings) report(...finding);
    return last.result;
  }
}
