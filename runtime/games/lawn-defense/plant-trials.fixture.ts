// Each trial plays a plant and measures one thing. `stated` is what its content says that this should be.
import { isFogged } from './rules/fog.ts';

const PACE = 0.01;
const CELLS = Array.from({ length: 45 }, (_, index) => ({ lane: index % 5, column: Math.floor(index / 5) }));
const attackOf = ({ does }) => does.shoot ?? does.lob ?? does.fume;
const trial = (measure, stated, tolerance = 0.05) => ({ measure, stated, tolerance });
/** Plays something, and then reads a figure off the run. */
const after = (play, read) => (bed) => {
  play(bed);
  return read(bed);
};
const meanGap = (times) => (times.at(-1) - times[0]) / (times.length - 1);
/** It neither walks nor bites. */
const statue = ({ post }, ...place) => Object.assign(post(...place), { frozenSeconds: 1000 });

function until({ run, state }, isSo) {
  const start = state.tick;
  while (!isSo() && state.tick - start < 50_000) run.step();
  return (state.tick - start) / 50;
}

/** Long enough to tell a chance. */
function barrage(bed, ...xs) {
  const targets = [2, ...xs].map((x) => bed.post(x));
  bed.stand(bed.id);
  bed.seconds(1000);
  return { targets, hits: bed.heard('hit').filter(({ id }) => id === targets[0].id) };
}

function shareOfHits(bed, select) {
  const { hits } = barrage(bed);
  return select(hits).length / hits.length;
}

/** What the first hit of a kind does to its target, and to one close behind. */
function firstHit(bed, crit = false) {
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
function struck(bed, event) {
  const target = bed.post(2.9);
  bed.stand(bed.id);
  until(bed, () => bed.heard(event).length > 0);
  Object.assign(bed.state, { plants: [], shots: [], lobs: [] });
  return target;
}

/** A zombie's speed on each tick from now on, as a share of its own. */
function speeds(bed, walker) {
  walker.gait = 1;
  return Array.from({ length: 1000 }, () => {
    walker.x = 4.5;
    bed.run.step();
    return Number(((4.5 - walker.x) / PACE).toFixed(4));
  });
}

function laterDamage(bed, target) {
  const { damage } = target;
  bed.seconds(60);
  return target.damage - damage;
}

function blast(bed) {
  const targets = CELLS.map(({ lane, column }) => statue(bed, column + 0.5, lane));
  bed.stand(bed.id, 4);
  const seconds = until(bed, () => bed.heard('exploded').length > 0);
  return { seconds, hurt: targets.filter(({ damage }) => damage > 0), middle: targets[22] };
}

function suns(bed, seconds = 700) {
  bed.stand(bed.id);
  bed.seconds(seconds);
  return bed.heard('dropped').map(({ drop }) => drop.count);
}

function bitten(bed, isOver = () => bed.heard('bitten').length > 0) {
  const [biter, planted] = [bed.walk('dummy', 1), bed.stand(bed.id)];
  until(bed, isOver);
  return { biter, planted };
}

function meals(bed) {
  for (let count = 0; count < 5; count++) statue(bed, 1.5, 2, 'helmet');
  bed.stand(bed.id);
  bed.seconds(100);
  const times = bed.times('killed');
  const size = times.findIndex((time, index) => times[index + 1] - time > 5) + 1;
  return { size, chew: times[size] - times[size - 1] };
}

/** Lane 5 is off the lawn, so this only asks the card. */
const recharge = (bed) => until(bed, () => bed.play(bed.id, 0, 5) !== 'recharging');

/** Plays its card on the first cell that takes it. */
function sow(bed, cards = [bed.id]) {
  bed.send('choose', { cards });
  recharge(bed);
  return CELLS.find(({ lane, column }) => bed.play(bed.id, column, lane) === undefined);
}

function busting(bed) {
  sow(bed);
  return until(bed, () => bed.state.graves.length === 0);
}

export const TRIALS = {
  hit: trial(
    (bed) => firstHit(bed)[0],
    (kit) => attackOf(kit).damage,
    0.5,
  ),
  interval: trial(
    after(barrage, ({ times }) => meanGap(times('fired'))),
    (kit) => attackOf(kit).intervalSeconds,
    0.001,
  ),
  volley: trial(
    (bed) => barrage(bed).hits.length / bed.heard('fired').length,
    ({ does }) => does.shoot.count + does.shoot.extraChance,
    0.06,
  ),
  reach: trial(
    (bed) => {
      const walker = bed.walk('dummy');
      bed.stand(bed.id);
      until(bed, () => bed.heard('fired').length > 0);
      return walker.x - 0.75;
    },
    (kit) => attackOf(kit).range,
  ),
  targets: trial(
    (bed) => barrage(bed, 2.5, 3).targets.filter(({ damage }) => damage > 0).length,
    ({ does }) => (does.fume ? 3 : 1 + (does.pierce?.count ?? 0)),
  ),
  pierced: trial(
    (bed) =>
      barrage(bed, 5)
        .targets.map(({ damage }) => damage)
        .reduce((first, next) => next / first),
    ({ does }) => does.pierce?.share ?? 0,
  ),
  passesPaper: trial(
    (bed) => {
      const reader = bed.post(2, 2, 'reader');
      bed.stand(bed.id);
      until(bed, () => bed.heard('hit').length > 0);
      return Number(reader.armourDamage === 0 && reader.damage > 0);
    },
    ({ does }) => Number(!does.shoot),
  ),
  crits: trial(
    (bed) => shareOfHits(bed, (hits) => hits.filter(({ crit }) => crit)),
    ({ does }) => does.crit?.chance ?? 0,
  ),
  critHit: trial(
    (bed) => firstHit(bed, true)[0],
    ({ does }) => does.shoot.damage * (does.crit?.factor ?? 0),
  ),
  splash: trial(
    (bed) => firstHit(bed).reduce((direct, beside) => beside / direct),
    ({ does }) => does.splash?.share ?? 0,
  ),
  burn: trial(
    (bed) => laterDamage(bed, struck(bed, 'hit')),
    ({ does: { burn } }) => (burn ? burn.damagePerSecond * burn.seconds : 0),
    1,
  ),
  slowsTo: trial(
    (bed) => Math.min(...speeds(bed, struck(bed, 'hit')).filter(Boolean)),
    ({ does }) => does.chill?.factor ?? 1,
  ),
  slowSeconds: trial(
    (bed) => speeds(bed, struck(bed, 'hit')).filter((speed) => speed < 1).length / 50,
    ({ does }) => does.chill?.seconds ?? 0,
  ),
  chillsBehind: trial(
    (bed) => {
      const behind = bed.post(3.3);
      struck(bed, 'hit');
      return Number(speeds(bed, behind)[0] < 1);
    },
    ({ does }) => Number(does.chill.behind > 0),
  ),
  freezes: trial(
    (bed) => shareOfHits(bed, () => bed.heard('frozen')),
    ({ does }) => does.freeze?.chance ?? 0,
    0.06,
  ),
  frozenSeconds: trial(
    (bed) =>
      speeds(bed, struck(bed, bed.kit.does.freeze ? 'frozen' : 'hit')).filter((speed) => speed === 0).length /
      50,
    ({ does }) => does.freeze?.seconds ?? 0,
  ),
  blast: trial(
    (bed) => blast(bed).middle.damage,
    ({ does }) => does.explode.damage,
    5,
  ),
  armSeconds: trial(
    (bed) => blast(bed).seconds,
    ({ does }) => does.explode.armSeconds,
  ),
  cells: trial(
    (bed) => blast(bed).hurt.length,
    ({ does: { explode } }) => Math.min(9, 2 * explode.columns + 1) * Math.min(5, 2 * explode.lanes + 1),
  ),
  lavaBurn: trial(
    (bed) => laterDamage(bed, blast(bed).middle),
    ({ does: { lava } }) => (lava ? lava.damagePerSecond * lava.seconds : 0),
    5,
  ),
  lavaSlowsTo: trial(
    (bed) => speeds(bed, Object.assign(blast(bed).middle, { frozenSeconds: 0 }))[0],
    ({ does }) => does.lava?.factor ?? 1,
  ),
  sun: trial(
    (bed) => suns(bed)[0],
    ({ does }) => does.produce.sun,
  ),
  grownSun: trial(
    (bed) => suns(bed).at(-1),
    ({ does }) => does.produce.sun + does.grow.extraSun,
  ),
  growSeconds: trial(
    after(suns, ({ times }) => times('grown')[0]),
    ({ does }) => does.grow.seconds,
  ),
  sunInterval: trial(
    after(suns, ({ times }) => meanGap(times('produced'))),
    ({ does }) => does.produce.intervalSeconds,
    0.001,
  ),
  /** What the first sun heals one cell away across a corner, less what it heals two cells away. */
  heals: trial(
    (bed) => {
      const [near, far] = [1, 2].map((column) =>
        Object.assign(bed.stand('wall-nut', column, 1), { damage: 90 }),
      );
      suns(bed, bed.kit.does.produce.firstSeconds + 1);
      return far.damage - near.damage;
    },
    ({ does }) => does.heal?.amount ?? 0,
  ),
  health: trial(
    (bed) => bitten(bed, () => bed.state.plants.length === 0).planted.damage,
    ({ health }) => health,
    10,
  ),
  absorbs: trial(
    (bed) => 1 - bitten(bed).planted.damage / 10,
    ({ does }) => does.absorb?.share ?? 0,
    0.001,
  ),
  returns: trial(
    (bed) => bitten(bed).biter.damage / 10,
    ({ does }) => does.thorns?.share ?? 0,
    0.001,
  ),
  swallows: trial(
    (bed) => meals(bed).size,
    ({ does }) => does.swallow.count,
  ),
  chewSeconds: trial(
    (bed) => meals(bed).chew,
    ({ does }) => does.swallow.chewSeconds,
  ),
  cost: trial(
    after(sow, ({ state }) => 1000 - state.sun),
    ({ cost }) => cost,
  ),
  recharge: trial(after(sow, recharge), (kit) => kit.rechargeSeconds),
  bustSeconds: trial(busting, ({ does }) => does.bust.seconds),
  bustSun: trial(
    after(busting, ({ state }) => state.drops[0]?.count ?? 0),
    ({ does }) => does.bust.sun,
  ),
  carries: trial(
    (bed) => {
      const { lane, column } = sow(bed, [bed.id, 'peashooter']);
      return Number(lane !== 2 && bed.play('peashooter', column, lane) === undefined);
    },
    ({ does }) => Number(does.carry !== undefined),
  ),
  hastens: trial(
    (bed) => {
      bed.stand(bed.id);
      bed.stand('peashooter', bed.kit.does.carry ? 0 : 1);
      bed.post(5);
      bed.seconds(100);
      return bed.battle().plant('peashooter').does.shoot.intervalSeconds / meanGap(bed.times('fired'));
    },
    ({ does }) => does.hasten?.factor ?? 1,
    0.001,
  ),
  light: trial(
    (bed) => {
      bed.stand(bed.id, 0, 0);
      const clear = CELLS.filter(({ lane, column }) => !isFogged(bed.battle(), lane, column));
      return Math.max(...clear.map(({ lane, column }) => Math.sqrt(lane * lane + column * column)));
    },
    ({ does }) => does.light.radius,
    0.6,
  ),
};
