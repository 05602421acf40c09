// How items, stacks and figures are shown, on cards and in lists alike.
import type { TemplateResult } from 'lit';
import { Package } from 'lucide';
import type { Stack } from '../../runtime/content/generated/types.ts';
import type { Effort } from '../analysis/recipes/recipe-effort.ts';
import { filePicture } from '../pictures/file-picture.ts';
import { picturedFile } from '../pictures/subjects.ts';
import { targetOf } from '../project/references.ts';
import { pick } from '../ui/picker.ts';
import type { OpenRecipes } from './open-recipes.ts';

const FIGURE = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
const SHORT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

export const figure = (value: number): string => FIGURE.format(value);
export const shortFigure = (value: number): string => SHORT.format(value);

export function itemPicture({ project, file }: OpenRecipes, item: string): TemplateResult {
  return filePicture(project, picturedFile(project, targetOf(project, file, 'item', item)), Package);
}

export const levelMark = ({ level }: Stack): string => (level > 1 ? `L${level}` : '');

export function stackName(open: OpenRecipes, stack: Stack): string {
  return `${open.nameOf(stack.item)} ${levelMark(stack)}`.trim();
}

export function triesText(tries: number, noun: string, format = figure): string {
  return `${format(tries)} ${noun}${format(tries) === '1' ? '' : 's'}`;
}

/** A cost of which a part does not drop has no figure. */
export function effortText(effort: Effort | undefined): string {
  if (!effort) return '';
  if (effort.missing.length > 0) return 'no drop here';
  return effort.shares.map(({ tries, source }) => triesText(tries, source.noun, shortFigure)).join(', ');
}

export async function pickItem(
  open: OpenRecipes,
  label: string,
  anchor?: Element,
): Promise<string | undefined> {
  const choices = open.items.map((item) => ({
    value: item,
    label: open.nameOf(item),
    detail: item,
    picture: () => itemPicture(open, item),
  }));
  return (await pick({ label, choices, anchor }))?.value;
}
