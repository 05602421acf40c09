import type { Catalog } from '../../../runtime/content/catalog.ts';
import { Memos } from '../../../runtime/content/memo.ts';
import { bodyOf } from '../../../runtime/games/monster-block/rules/body.ts';
import { loadContent } from '../../../runtime/games/monster-block/rules/content.ts';
import type { MonsterContent } from '../../../runtime/games/monster-block/rules/content.ts';
import type { Box } from '../../../runtime/games/monster-block/rules/geometry.ts';
import { layoutFaults } from '../../../runtime/games/monster-block/rules/layout-faults.ts';
import type { LayoutFault } from '../../../runtime/games/monster-block/rules/layout-faults.ts';
import { asLayout, readPieces } from '../../../runtime/games/monster-block/rules/layout.ts';
import type { Layout, Pieces } from '../../../runtime/games/monster-block/rules/layout.ts';
import { ClearanceGrid } from '../../../runtime/games/monster-block/rules/reach.ts';
import { unlessFaulty } from '../../../runtime/content/problem.ts';
import type { OpenScene } from '../../scene/open-scene.ts';

/** A scene as the rules would read it, however broken a city it is. */
export class Survey {
  readonly content: MonsterContent;
  readonly pieces: Pieces;
  /** Undefined without a platform and a start. */
  readonly layout: Layout | undefined;
  readonly #walkable = new Map<string, Box[]>();
  #faults: LayoutFault[] | undefined;

  constructor(
    catalog: Catalog,
    readonly name: string,
    readonly seed: string,
  ) {
    this.content = loadContent(catalog);
    this.pieces = readPieces(this.content, name, seed);
    this.layout = asLayout(this.pieces);
  }

  walkable(character: string): Box[] {
    const body = bodyOf(this.content, character);
    let stretches = this.#walkable.get(character);
    stretches ??= this.layout ? new ClearanceGrid(this.layout, body.width / 2).walkableStretches(body) : [];
    this.#walkable.set(character, stretches);
    return stretches;
  }

  get isCity(): boolean {
    return this.pieces.platforms.length + this.pieces.buildings.length > 0;
  }

  get faults(): LayoutFault[] {
    return (this.#faults ??= this.layout ? layoutFaults(this.content, this.layout) : []);
  }
}

const surveys = new Memos<Survey | undefined>();

export function surveyOf(scene: OpenScene, catalog = scene.catalog): Survey | undefined {
  if (!catalog) return undefined;
  const [name, seed] = [scene.name, scene.viewing.seed];
  return surveys.of(catalog, [name, seed], () => unlessFaulty(() => new Survey(catalog, name, seed)));
}
