import { isRecord } from '../../runtime/content/pointer.ts';
import { TICKS_PER_SECOND } from '../../runtime/sim/time.ts';
import type { RunResult } from '../analysis/batch.ts';
import type { SideResult } from '../analysis/what-if.ts';
import { counted } from '../ui/wording.ts';

export const RESULT_WORDS = { won: 'Won', lost: 'Lost', timeout: 'Unfinished' };

export function clock(tick: number): string {
  const seconds = Math.floor(tick / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function figure(value: number, signDisplay: 'auto' | 'exceptZero' = 'auto'): string {
  return value.toLocaleString('en', { maximumFractionDigits: 2, signDisplay });
}

/** Such as `dig: lane 2, column 3`. */
export function commandWords(command: unknown): string {
  if (!isRecord(command)) return JSON.stringify(command);
  const { type, ...rest } = command;
  const values = Object.entries(rest).map(
    ([key, value]) =>
      `${key} ${typeof value === 'number' ? figure(value) : JSON.stringify(value).replaceAll('"', '')}`,
  );
  return [String(type), values.join(', ')].filter(Boolean).join(': ');
}

/** The figures of two runs, the score first and then those that differ. One that a finished run lacks is none of that thing. */
export function figuresOf(
  before: RunResult,
  after: RunResult,
): [name: string, before: number, after: number][] {
  const [a, b] = [before, after].map(({ score, metrics }) => new Map(Object.entries({ score, ...metrics })));
  const rows = [...new Set([...(a?.keys() ?? []), ...(b?.keys() ?? [])])].map(
    (name): [string, number, number] => [name, a?.get(name) ?? 0, b?.get(name) ?? 0],
  );
  const isSame = ([name, was, is]: (typeof rows)[number]): number => Number(was === is && name !== 'score');
  return rows.toSorted((one, other) => isSame(one) - isSame(other));
}

export function whatIfSentence(
  { result: before }: SideResult,
  { result: after, refused }: SideResult,
): string {
  const refusals = refused.length > 0 ? ` It refuses ${counted(refused.length, 'command')}.` : '';
  if (before.hash === after.hash) return `With the edited content, the run ends just as it did.${refusals}`;
  const [was, is] = [before, after].map(({ result }) => RESULT_WORDS[result].toLowerCase());
  const lead = `With the edited content, the run is ${was === is ? `still ${is}` : `${is} instead of ${was}`}`;
  if ([before.result, after.result].includes('timeout')) return `${lead}.${refusals}`;
  const gain = after.score - before.score;
  const score = gain === 0 ? 'the same' : `${figure(Math.abs(gain))} ${gain > 0 ? 'more' : 'less'}`;
  return `${lead}, and scores ${score}.${refusals}`;
}
