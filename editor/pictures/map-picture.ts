import { folderOf, localName } from '../../runtime/content/files.ts';
import { completeSetup } from '../../runtime/sim/setup.ts';
import type { Project } from '../project/project.ts';
import { workingCatalog } from '../project/working-catalog.ts';

const SEED = '1';

/** For a level's scene, what gives its game's own picture of the map. It throws while that cannot be drawn. */
export function mapPainter(project: Project, file: string): (() => string) | undefined {
  const [game, report] = [project.games.get(folderOf(file)), project.folder(file)];
  if (!game?.describeMap || !report) return undefined;
  const catalog = workingCatalog(report);
  const level = [...catalog.rows('level', 'levels').values()].find(({ scene }) => scene === localName(file));
  if (!level) return undefined;
  return () => {
    const map = game.describeMap?.(
      game.load(catalog),
      completeSetup(game, catalog, { level: level.id, seed: SEED }),
    );
    return `data:image/svg+xml,${encodeURIComponent(map?.svg ?? '')}`;
  };
}
