// What earns each shipped achievement, and what it pays.
import { expect, it } from 'vitest';
import { content } from '../shipped.fixture.ts';
import { achievementsDue, achievementsOf, award, withRun } from './achievements.ts';
import { entryOf } from './almanac.ts';
import { career } from './career.ts';
import { cheatsOf, toggleCheat } from './cheats.ts';
import { countDeed } from './stats.ts';

const saved = (progress) => (count) => career.read(progress(count));
const played =
  (level, metric, more = {}) =>
  (count) =>
    withRun(content, career.read({}), level, { [metric]: count, ...more });
const won = (prefix) =>
  saved((count) => ({ cleared: Array.from({ length: count }, (_, index) => `${prefix}-${index + 1}`) }));
const wonOnce = (level) => saved((count) => ({ cleared: count > 0 ? [level] : [] }));
const done = (deed) => (count) => countDeed(career.read({}), deed, count);
const first = (rows, count) => [...rows.keys()].slice(0, count);
const bred = (tier) =>
  saved((count) => ({ upgrades: Object.fromEntries(first(content.plants, count).map((id) => [id, tier])) }));

const CASES = [
  ['day', won('1'), 5],
  ['night', won('2'), 5],
  ['pool', won('3'), 5],
  ['fog', won('4'), 5],
  ['roof', won('5'), 5],
  ['weeding', played('1-2', 'kills'), 100],
  ['compost', played('survival', 'kills'), 2000],
  ['buckets', played('2-1', 'killed.bucket'), 100],
  ['sunshine', played('1-2', 'suns'), 2500],
  ['sunflowers', played('1-2', 'picks.sunflower'), 20],
  ['untouched', played('3-1', 'planted', { wins: 1, plantsLost: 0 }), 40],
  ['mines', played('1-5', 'picks.potato-mine', { wins: 1 }), 8],
  ['yeti', played('3-4', 'killed.yeti'), 1],
  ['breeder', bred(2), 5],
  ['pedigree', bred(3), 6],
  ['guest-book', saved((count) => ({ met: first(content.zombies, count) })), 10],
  ['nest-egg', saved((coins) => ({ materials: { coins } })), 5000],
  ['survivor', played('survival-pool', 'flags'), 8],
  ['strike', played('bowling-1', 'bestCombo'), 6],
  ['league', won('bowling'), 3],
  ['turncoat', won('i-zombie'), 3],
  ['relics', played('roguelike', 'relics'), 4],
  ['summit', wonOnce('roguelike'), 1],
  ['rematch', wonOnce('zomboss'), 1],
  ['rush', wonOnce('boss-rush'), 1],
  ['customer', saved((level) => ({ upgrades: { 'seed-slot': level } })), 1],
  ['arborist', saved((tree) => ({ tree })), 10],
  [
    'magic-words',
    (count) =>
      cheatsOf(content)
        .slice(0, count)
        .reduce((profile, { id }) => toggleCheat(profile, id), career.read({})),
    5,
  ],
  ['full-bloom', done('garden.grown'), 1],
  ['wishes', done('garden.wishes'), 100],
  ['sugar-rush', done('garden.chocolates'), 5],
];

it.each(CASES)(
  '%s is earned at its figure and not before, and pays coins or crystals',
  (id, profileAt, figure) => {
    const due = (profile) => achievementsDue(content, profile).filter((row) => row.id === id);
    expect(due(profileAt(figure - 1))).toEqual([]);
    const before = profileAt(figure);
    const after = award(content, before, due(before));
    const gained = (item) => (after.materials[item] ?? 0) - (before.materials[item] ?? 0);
    expect(after.achievements).toEqual([id]);
    expect(gained('coins') + gained('crystal')).toBeGreaterThan(0);
  },
);

it('has a case above for every achievement', () => {
  expect(achievementsOf(content).map(({ id }) => id)).toEqual(CASES.map(([id]) => id));
});

it('does not count the player’s own fallen zombies as kills', () => {
  expect(achievementsDue(content, played('i-zombie-1', 'kills')(5000))).toEqual([]);
});

it('tells a story of every plant and zombie, and keeps only the Yeti secret', () => {
  const units = [...content.plants.keys(), ...content.zombies.keys()];
  expect(units.filter((id) => !entryOf(content, id))).toEqual([]);
  expect(units.filter((id) => entryOf(content, id).secret)).toEqual(['yeti']);
});
