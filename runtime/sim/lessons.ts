/** What the rows of every game's tutorial have. */
export interface Lesson {
  firstWave: number;
  lastWave: number;
  metric?: string;
  count: number;
}

/**
 * The first lesson that is due and not yet learnt. That follows from how the run stands, so a tutorial keeps up with
 * a player who runs ahead, takes a move back or reloads.
 */
export function lessonAtHand<Row extends Lesson>(
  lessons: Iterable<Row>,
  wave: number,
  metrics: Readonly<Record<string, number>>,
  fits: (lesson: Row) => boolean,
): Row | undefined {
  return [...lessons].find((lesson) => {
    const { firstWave, lastWave, metric, count } = lesson;
    const isLearnt = metric !== undefined && (metrics[metric] ?? 0) >= count;
    return wave >= firstWave && wave <= lastWave && !isLearnt && fits(lesson);
  });
}
