import type { Path } from './pointer.ts';

export type Severity = 'error' | 'warning';

/** Something wrong in one document. */
export interface Finding {
  path: Path;
  /** A sentence that a designer can act on. */
  message: string;
  /** An error unless it says otherwise. A warning fails nothing. */
  severity?: Severity;
  /** Given only when no path leads to the place, as with a syntax error. */
  line?: number;
}

export interface Problem {
  severity: Severity;
  /** Relative to the content folder. */
  file: string;
  pointer: string;
  line: number;
  message: string;
}

/** Thrown by code that cannot go on with the content it was given. The pipeline turns it into a problem. */
export class ContentFault extends Error {
  constructor(
    /** The document's name within its game, such as `towers`. */
    readonly document: string,
    readonly path: Path,
    message: string,
  ) {
    super(message);
  }
}

export function isError(problem: Problem): boolean {
  return problem.severity === 'error';
}

export function formatProblem({ severity, file, line, message }: Problem): string {
  return `${file}:${line}: ${severity === 'warning' ? 'warning: ' : ''}${message}`;
}

/** For work that can do without what is missing or broken, since the checks report that. */
export function unlessFaulty<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof ContentFault) return undefined;
    throw error;
  }
}
