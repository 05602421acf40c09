// Which members a merged list or object has, and in what order.
import { addTo } from '../../../runtime/sim/sums.ts';
import { idOf, pairMembers, textOfValue } from './diff-lists.ts';

/** The members of one version, by names that mean the same member in the other two. */
export interface Roster {
  names: string[];
  moved: ReadonlySet<number>;
}

export function rosterOf(base: readonly unknown[], version: readonly unknown[]): Roster {
  const { origins, moved } = pairMembers(base, version);
  const counts = new Map<string, number>();
  const names = origins.map((origin, index) => {
    if (origin !== undefined) return String(origin);
    // What both sides have added alike is added once.
    const name = idOf(version[index]) ?? textOfValue(version[index]);
    addTo(counts, name, 1);
    return `new ${counts.get(name)} ${name}`;
  });
  return { names, moved };
}

/** Their order, with whatever I have added or moved behind the member that it follows in mine. */
export function mergedOrder(mine: Roster, theirs: Roster): string[] {
  const followers = new Map(theirs.names.map((name): [string, string[]] => [name, [name]]));
  const theyMoved = new Set([...theirs.moved].map((index) => theirs.names[index]));
  const first: string[] = [];
  let run = first;
  for (const [index, name] of mine.names.entries()) {
    const own = followers.get(name);
    if (!own || mine.moved.has(index)) {
      followers.delete(name);
      run.push(name);
    } else if (!theyMoved.has(name)) run = own;
  }
  return [...first, ...[...followers.values()].flat()];
}
