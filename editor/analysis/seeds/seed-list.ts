import { quote } from '../../../runtime/content/wording.ts';

const MOST_SEEDS = 1_000_000;

export class BadSeeds extends Error {}

/** Reads seeds as people list them: ranges such as `1..200`, and any other text, with commas between. */
export function parseSeeds(list: string): string[] {
  const seeds: string[] = [];
  for (const part of list.split(',').map((text) => text.trim())) {
    const range = /^(\d{1,15})\s*\.\.\s*(\d{1,15})$/.exec(part);
    if (!range) {
      if (part === '' || part.includes('..'))
        throw new BadSeeds(`${quote(part)} is not a seed or a range such as 1..200.`);
      seeds.push(part);
      continue;
    }
    const [first, last] = [Number(range[1]), Number(range[2])];
    if (last < first) throw new BadSeeds(`The range ${part} runs backwards. Write ${last}..${first}.`);
    if (seeds.length + last - first >= MOST_SEEDS) {
      throw new BadSeeds(
        `That is past the limit on a batch, which is ${MOST_SEEDS.toLocaleString('en')} seeds.`,
      );
    }
    for (let seed = first; seed <= last; seed++) seeds.push(String(seed));
  }
  return seeds;
}
