// Each trial plays a plant and measures one thing. `stated` is what its content says that this should be.
import {
  barrage,
  bitten,
  blast,
  busting,
  CELLS,
  firstHit,
  laterDamage,
  meals,
  recharge,
  shareOfHits,
  sow,
  speeds,
  struck,
  suns,
  until,
} from './plant-drills.fixture.ts';
import { isFogged } from './rules/fog.ts';

const attackOf = ({ does }) => does.shoot ?? does.lob ?? does.fume;
const trial = (measure, stated, tolerance = 0.05) => ({ measure, stated, tolerance });
/** Plays something, and then reads a figure off the run. */
const after = (play, read) => (bed) => {
  play(bed);
  return read(bed);
};
const meanGap = (times) => (times.at(-1) - times[0]) / (times.length - 1);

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
