// Ways to try a plant out. `bed` is a run on the test bed, with the plant's `id` and `kit`.
const PACE = 0.01;
export const CELLS = Array.from({ length: 45 }, (_, index) => ({
  lane: index % 5,
  column: Math.floor(index / 5),
}));
/** It neither walks nor bites. */
const statue = ({ post }, ...place) => Object.assign(post(...place), { frozenSeconds: 1000 });

export function until({ run, state }, isSo) {
  const start = state.tick;
  while (!isSo() && state.tick - start < 50_000) run.step();
  return (state.tick - start) / 50;
}

/** Long enough to tell a chance. */
export function barrage(bed, ...xs) {
  const targets = [2, ...xs].map((x) => bed.post(x));
  bed.stand(bed.id);
  bed.seconds(1000);
  return { targets, hits: bed.heard('hit').filter(({ id }) => id === targets[0].id) };
}

export function shareOfHits(bed, select) {
  const { hits } = barrage(bed);
  return select(hits).length / hits.length;
}

/** What the first hit of a kind does to its target, and to one close behind. */
export function firstHit(bed, crit = false) {
  const targets = [bed.post(2), bed.post(2.4)];
  bed.stand(bed.id);
  while (bed.state.tick < 5000) {
    const [before, seen] = [targets.map(({ damage }) => damage), bed.heard('hit').length];
    bed.run.step();
    const hit = bed.heard('hit')[seen];
    if (hit?.id === targets[0].id && hit.crit === crit)
      return targets.map(({ damage }, index) => damage - before[index]);
  }
  return [0, 0];
}

/** The plant attacks until this event, and is then taken away with all that it has in the air. */
export function struck(bed, event) {
  const target = bed.post(2.9);
  bed.stand(bed.id);
  until(bed, () => bed.heard(event).length > 0);
  Object.assign(bed.state, { plants: [], shots: [], lobs: [] });
  return target;
}

/** A zombie's speed on each tick from now on, as a share of its own. */
export function speeds(bed, walker) {
  walker.gait = 1;
  return Array.from({ length: 1000 }, () => {
    walker.x = 4.5;
    bed.run.step();
    return Number(((4.5 - walker.x) / PACE).toFixed(4));
  });
}

export function laterDamage(bed, target) {
  const { damage } = target;
  bed.seconds(60);
  return target.damage - damage;
}

export function blast(bed) {
  const targets = CELLS.map(({ lane, column }) => statue(bed, column + 0.5, lane));
  bed.stand(bed.id, 4);
  const seconds = until(bed, () => bed.heard('exploded').length > 0);
  return { seconds, hurt: targets.filter(({ damage }) => damage > 0), middle: targets[22] };
}

export function suns(bed, seconds = 700) {
  bed.stand(bed.id);
  bed.seconds(seconds);
  return bed.heard('dropped').map(({ drop }) => drop.count);
}

export function bitten(bed, isOver = () => bed.heard('bitten').length > 0) {
  const [biter, planted] = [bed.walk('dummy', 1), bed.stand(bed.id)];
  until(bed, isOver);
  return { biter, planted };
}

export function meals(bed) {
  for (let count = 0; count < 5; count++) statue(bed, 1.5, 2, 'helmet');
  bed.stand(bed.id);
  bed.seconds(100);
  const times = bed.times('killed');
  const size = times.findIndex((time, index) => times[index + 1] - time > 5) + 1;
  return { size, chew: times[size] - times[size - 1] };
}

/** Lane 5 is off the lawn, so this only asks the card. */
export const recharge = (bed) => until(bed, () => bed.play(bed.id, 0, 5) !== 'recharging');

/** Plays its card on the first cell that takes it. */
export function sow(bed, cards = [bed.id]) {
  bed.send('choose', { cards });
  recharge(bed);
  return CELLS.find(({ lane, column }) => bed.play(bed.id, column, lane) === undefined);
}

export function busting(bed) {
  sow(bed);
  return until(bed, () => bed.state.graves.length === 0);
}
