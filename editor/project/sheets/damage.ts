// What a spreadsheet does to text that it takes for something else: 1-1 to a date, 007 to 7, true to TRUE.
import { quote } from '../../../runtime/content/wording.ts';
import { Refused } from '../refused.ts';
import { parseNumber } from './number-text.ts';

const MONTH =
  '(?:jan|feb|m[aä]r|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz]|янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек)\\.?';
const DATE = new RegExp(
  [
    `^\\d{1,2}[-. /]+${MONTH}(?:[-. /]\\d{2,4})?$`,
    `^${MONTH}[-. /]\\d{2}$`,
    '^\\d{4}([-./])\\d{1,2}\\1\\d{1,2}(?:[ T][\\d:]+)?$',
    '^\\d{1,2}([-./])\\d{1,2}\\2(?:\\d{2}|\\d{4})(?: [\\d:]+)?$',
    '^(?:\\d+年)?\\d+月(?:\\d+日)?$',
  ].join('|'),
  'i',
);
const COULD_BECOME_DATE = new RegExp(`^\\d{1,4}[-/]\\d{1,2}$|^${MONTH}-?\\d{1,2}$`, 'i');
/** A date that has lost its format is a count of days, from 1982 to 2064. */
const DAY_COUNT = /^[345]\d{4}$/;
const ADVICE = 'Format the column as text and type it again, or use an .xlsx export.';

/** What a spreadsheet would hold, had it been typed in. Undefined for text that it leaves as it is. */
function asTyped(text: string): string | undefined {
  if (/^(?:true|false)$/i.test(text)) return text.toUpperCase();
  if (COULD_BECOME_DATE.test(text)) return 'date';
  return parseNumber(text, '.')?.toString();
}

function asShown(text: string): string | undefined {
  if (DATE.test(text) || DAY_COUNT.test(text)) return 'date';
  const isAsSpreadsheetsWrite = /^(?:TRUE|FALSE|-?(?:0|[1-9]\d*)(?:\.\d*[1-9])?|[\d.]+E[+-]\d+)$/.test(text);
  return isAsSpreadsheetsWrite ? asTyped(text) : undefined;
}

function refusal(text: string, original: string): Refused {
  const kind = asShown(text) === 'date' ? 'a date' : 'a value';
  return new Refused(
    `${quote(text)} looks like ${kind} that the spreadsheet has made of ${quote(original)}. ${ADVICE}`,
  );
}

export function checkTextIsWhole(text: string, original: string): void {
  const shown = asShown(text);
  if (shown !== undefined && shown === asTyped(original)) throw refusal(text, original);
}

/** Makes the check for the id of a new row, given the ids of the table that the sheet lacks. */
export function newIdCheck(missingIds: readonly string[]): (id: string) => void {
  const suspects = new Map(missingIds.toReversed().map((id) => [asTyped(id), id]));
  return (id) => {
    if (DATE.test(id))
      throw new Refused(`${quote(id)} looks like a date that the spreadsheet has made of an id. ${ADVICE}`);
    const shown = asShown(id);
    const original = shown === undefined ? undefined : suspects.get(shown);
    if (original !== undefined) throw refusal(id, original);
  };
}
