// Numbers as spreadsheets show them: 1,234.5 or 1.234,5 or 1 234,5, with a percent sign or a unit.
import { quote } from '../../../runtime/content/wording.ts';
import { Refused } from '../refused.ts';

/** What parts the whole from the fraction. `either` is for a file that gives no sign of which it uses. */
export type DecimalMark = '.' | ',' | 'either';

const SHAPES = {
  '.': /^[+-]?(?:(?:\d+|[1-9]\d{0,2}([, '])\d{3}(?:\1\d{3})*)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i,
  ',': /^[+-]?(?:(?:\d+|[1-9]\d{0,2}([. '])\d{3}(?:\1\d{3})*)(?:,\d*)?|,\d+)(?:e[+-]?\d+)?$/i,
};
/** As a Chinese keyboard types digits and signs. */
const FULL_WIDTH = /[\uFF01-\uFF5E]/g;
const KEPT_DIGITS = 12;
/** A spreadsheet keeps fifteen digits, and its sums go astray in the last. */
const NOISE = 1e-14;

function readWith(mark: '.' | ',', text: string): number | undefined {
  const plain = text
    .replaceAll(FULL_WIDTH, (char) => char.normalize('NFKC'))
    .trim()
    .replaceAll(/\s/g, ' ')
    .replaceAll('−', '-')
    .replaceAll('’', "'");
  // Accountants put what is negative in brackets.
  const signed = plain.replace(/^\((.+)\)$/, '-$1');
  const digits = signed.replace(/ ?%$/, '');
  if (!SHAPES[mark].test(digits)) return undefined;
  const value = Number(digits.replaceAll(mark === '.' ? /[, ']/g : /[. ']/g, '').replace(',', '.'));
  if (!Number.isFinite(value)) return undefined;
  return digits === signed ? value : value / 100;
}

/** The mark that this text proves to be in use: `0,5` does, `12` and `1,234` do not. */
export function markShownBy(text: string): '.' | ',' | undefined {
  const [point, comma] = [readWith('.', text), readWith(',', text)];
  if ((point === undefined) === (comma === undefined)) return undefined;
  return point === undefined ? ',' : '.';
}

export function isSameNumber(a: number, b: number): boolean {
  return Math.abs(a - b) <= Math.abs(a) * NOISE;
}

/** 38.50000000000001 is 38.5. A number that really has many digits keeps them. */
export function withoutNoise(value: number): number {
  const rounded = Number(value.toPrecision(KEPT_DIGITS));
  // Adding zero turns -0 into 0.
  return (isSameNumber(value, rounded) ? rounded : value) + 0;
}

/** Undefined for text that is no number. With no mark given, `1.234` is a fraction and `1,234` is refused. */
export function parseNumber(text: string, mark?: DecimalMark): number | undefined {
  const [point, comma] = [readWith('.', text), readWith(',', text)];
  if (point === undefined || comma === undefined || point === comma) return point ?? comma;
  if (mark === ',') return comma;
  if (mark === '.' || (mark === undefined && !text.includes(','))) return point;
  const [fraction, whole] = Math.abs(point) < Math.abs(comma) ? [point, comma] : [comma, point];
  throw new Refused(
    `${quote(text.trim())} could mean ${whole} or ${fraction}. Write it with no separator, or with a fourth decimal.`,
  );
}
