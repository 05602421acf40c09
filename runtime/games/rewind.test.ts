// Every game's whole state must be in a snapshot: anything kept outside it would show here as another hash.
import { describe, expect, it } from 'vitest';
import { readContentFolder } from '../../cli/content-folder.ts';
import { Pipeline } from '../content/pipeline.ts';
import { createStream, nextInt } from '../sim/random.ts';
import { Run } from '../sim/run.ts';
import { Timeline } from '../sim/timeline.ts';
import { loadAllGames } from './registry.ts';

const games = await loadAllGames();
const { folders } = new Pipeline(games).check(await readContentFolder('content'));
const STRETCHES = 16;

/** A document with numbers that a run reads as it goes, and the names of those numbers. */
const TUNED = {
  'hex-defense': ['enemies', /^(speed|health)$/],
  'lawn-defense': ['zombies', /^(speed|health)$/],
  'monster-block': ['rules', /speed$/i],
};

function retuned(catalog, factor) {
  const [name, keys] = TUNED[catalog.folder];
  const scale = (key, value) => (keys.test(key) && typeof value === 'number' ? value * factor : value);
  return catalog.with({ [name]: JSON.parse(JSON.stringify(catalog.find(name)), scale) });
}

describe.each(Object.keys(TUNED))('%s', (id) => {
  const game = games.get(id);
  const { catalog } = folders.get(game.id);

  it.each(['amber', 'basalt'])(
    'comes to the hashes of the straight run after any rewind, on seed %s',
    (seed) => {
      const luck = createStream(seed, 'rewind');
      const timeline = new Timeline(new Run(game, catalog, { seed }));
      const { run } = timeline;
      const bot = run.createBot('casual');
      const hashes = new Map();
      // A bot sends before a tick, so a moment is whole only once it has had its say.
      const noting = (moment) => ({
        act(...given) {
          bot.act(...given);
          if (run.tick === moment) hashes.set(moment, run.hash());
        },
      });
      for (let stretch = 0; stretch < STRETCHES; stretch++) {
        if (stretch % 5 === 2) expect(run.edit(retuned(catalog, 1 + stretch / 20))).toBeUndefined();
        const ticks = 1 + nextInt(luck, 0, 299);
        run.step(ticks, noting(run.tick + nextInt(luck, 0, ticks - 1)));
      }
      const [end, log] = [run.hash(), run.log];

      const unedited = new Timeline(new Run(game, catalog, { seed }), {
        log: log.filter(({ type }) => type === 'command'),
        endTick: run.tick,
      });
      expect(unedited.seek(run.tick).hash()).not.toBe(end);

      const moments = [...hashes];
      while (moments.length > 0) {
        const [[tick, hash]] = moments.splice(nextInt(luck, 0, moments.length - 1), 1);
        const rewound = timeline.seek(tick);
        expect([rewound.tick, rewound.hash()]).toEqual([tick, hash]);
        if (moments.length % 4 > 0) continue;
        rewound.step(run.tick - tick);
        expect(rewound.hash()).toBe(end);
        expect(rewound.log).toEqual(log);
      }
    },
  );
});
