import { dirname, relative, resolve } from 'node:path';
import stringify from 'json-stringify-pretty-compact';
import { rowOf } from '../../runtime/content/catalog.ts';
import { bakeScene, sceneDocument } from '../../runtime/content/resolve-scene.ts';
import { schemaNameOf } from '../../runtime/content/schema.ts';
import { completeSetup } from '../../runtime/sim/setup.ts';
import { labelled } from '../columns.ts';
import { answer, defineCommand, openGame } from '../command.ts';
import type { CommonOptions } from '../command.ts';
import { writeWhole } from '../disk/whole-files.ts';
import { EXIT, Failure } from '../failure.ts';

interface Options extends CommonOptions {
  seed: string;
  level?: string;
  svg?: string;
  bake?: string;
}

export const map = defineCommand(
  'map',
  'Show the map that a seed gives.',
  'map hex-defense --seed 7 --svg map.svg',
)
  .argument('<game>')
  .requiredOption('--seed <text>', 'any text')
  .option('--level <id>', 'the level (default: the first)')
  .option('--svg <file>', 'write a picture of it')
  .option('--bake <file>', 'write it as a scene of ordinary nodes, to edit by hand')
  .action(async (id: string, options: Options) => {
    const { game, catalog } = await openGame(id, options);
    const setup = completeSetup(game, catalog, options);
    const picture = game.describeMap?.(game.load(catalog), setup);
    const source = sceneDocument(catalog, rowOf(catalog.rows('level', 'levels'), setup.level).scene);
    const scene = { ...source, ...bakeScene(source, { seed: setup.seed, generate: game.generate }) };

    if (options.svg !== undefined) {
      if (!picture) throw new Failure(EXIT.badCall, `${id} draws no pictures of its maps.`);
      await writeWhole(options.svg, picture.svg);
    }
    if (options.bake !== undefined) {
      const schemaFile = resolve(options.content, `../schemas/${schemaNameOf(source)}.schema.json`);
      const $schema = relative(dirname(resolve(options.bake)), schemaFile).replaceAll('\\', '/');
      const { version, nodes, clips } = scene;
      await writeWhole(
        options.bake,
        `${stringify({ $schema, version, nodes, clips }, { maxLength: 110 })}\n`,
      );
    }
    const metrics = picture?.metrics ?? {};
    answer(options, { scene, metrics }, [
      `${id}, level ${setup.level}, seed ${setup.seed}`,
      ...labelled(Object.entries(metrics)),
    ]);
  });
