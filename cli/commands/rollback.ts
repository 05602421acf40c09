import { answer, defineCommand, gameNamed } from '../command.ts';
import type { CommonOptions } from '../command.ts';
import { requireSite } from '../site/folder.ts';
import { rollBack } from '../site/publish.ts';
import { downloadInWords, printWarnings } from '../site/wording.ts';
import { listReleases } from './releases.ts';

interface Options extends CommonOptions {
  site: string;
  game?: string;
  note?: string;
}

export const rollback = defineCommand(
  'rollback',
  'Take a site back to an earlier release. The content folder stays as it is.',
  'rollback --site dist',
)
  .argument('[id]', 'the release, or the start of its id (default: one further back)')
  .requiredOption('--site <dir>', 'the site')
  .option('--game <id>', 'take this game back alone')
  .option('--note <text>', 'why, for the site’s history')
  .action(async (id: string | undefined, options: Options) => {
    const { site, game, note } = options;
    if (game !== undefined) await gameNamed(game);
    await requireSite(site);
    const { plan } = await rollBack(site, { id, game, note });
    printWarnings(plan);
    const summary =
      game === undefined
        ? `Took ${site} back to release ${plan.id}.`
        : `Took ${game} back to how it was in ${plan.backTo}. ${site} now serves release ${plan.id}.`;
    answer(
      options,
      { ...(await listReleases(site, game)), release: plan.id, warnings: plan.warnings },
      plan.id === plan.history.current
        ? [`${site} already serves release ${plan.id}.`]
        : [summary, downloadInWords(plan)],
    );
  });
