/** The first of those that are worth the most. */
export function best<T>(items: Iterable<T>, worth: (item: T) => number): T | undefined {
  let [winner, most]: [T | undefined, number] = [undefined, -Infinity];
  for (const item of items) {
    const value = worth(item);
    if (value > most) [winner, most] = [item, value];
  }
  return winner;
}
