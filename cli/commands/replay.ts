import { readFile, stat } from 'node:fs/promises';
import { resultOf } from '../../editor/analysis/batch.ts';
import { counted } from '../../editor/ui/wording.ts';
import { games } from '../../runtime/games/registry.ts';
import { BadReplay, checkReplaySize, parseReplay, playReplay } from '../../runtime/sim/replay.ts';
import { BadSetup } from '../../runtime/sim/setup.ts';
import { labelled } from '../columns.ts';
import { answer, defineCommand, openGame } from '../command.ts';
import type { CommonOptions } from '../command.ts';
import { EXIT, Failure } from '../failure.ts';

async function play(file: string, options: CommonOptions): Promise<void> {
  checkReplaySize((await stat(file)).size);
  const recorded = parseReplay(await readFile(file));
  if (!Object.hasOwn(games, recorded.game))
    throw new BadReplay(`It is of the game "${recorded.game}", which this Diorama does not have.`);
  const { game, catalog } = await openGame(recorded.game, options);
  const { run, refused } = playReplay(game, catalog, recorded);

  const warnings: string[] = [];
  if (recorded.contentHash !== catalog.hash)
    warnings.push('The content differs from the one that this replay was made on.');
  if (recorded.rulesVersion !== game.rulesVersion) {
    warnings.push(
      `It was made on version ${recorded.rulesVersion} of the rules, and these are version ${game.rulesVersion}.`,
    );
  }
  if (refused[0]) {
    const { reason, values = {} } = refused[0].refusal;
    const cause = [reason, ...Object.values(values)].join(': ').replace(/\.$/, '');
    warnings.push(`${counted(refused.length, 'step')} refused, from tick ${refused[0].tick} (${cause}).`);
  }
  for (const warning of warnings) console.error(`warning: ${warning}`);

  const result = resultOf(run);
  const ending =
    result.result === 'timeout'
      ? 'Still going'
      : `The run is ${result.result} with ${counted(result.score, 'point')}`;
  answer(options, { ...result, warnings }, [
    `${ending} after ${counted(result.ticks, 'tick')} on seed ${result.seed}. State hash ${result.hash}.`,
    ...labelled(Object.entries(result.metrics)),
  ]);
}

export const replay = defineCommand(
  'replay',
  'Play a replay file again.',
  'replay hex-defense-island-7.replay.json',
)
  .argument('<file>')
  .action(async (file: string, options: CommonOptions) => {
    try {
      await play(file, options);
    } catch (error) {
      if (error instanceof BadReplay || error instanceof BadSetup)
        throw new Failure(EXIT.badInput, `${file}: ${error.message}`);
      throw error;
    }
  });
