import type { Vector3 } from 'three';
import type { Catalog } from '../content/catalog.ts';
import type { ContentDocument } from '../content/document.ts';
import type { Material, Skin } from '../content/generated/types.ts';
import { SceneResolver } from '../content/resolve-scene.ts';
import type { SceneContext } from '../content/resolve-scene.ts';
import { withProps } from '../content/skins.ts';
import type { Media } from './media.ts';
import { Model } from './model.ts';
import type { Placement } from './placement.ts';
import { Shapes } from './shapes.ts';
import { Skinning } from './skinning.ts';

function isScene(document: ContentDocument | undefined): boolean {
  return document !== undefined && 'nodes' in document;
}

function looksOf(catalog: Catalog): (ContentDocument | undefined)[] {
  const materials = catalog.namesOf('material').map((name) => catalog.find(name));
  return [...materials, ...Object.values(catalog.documents).filter(isScene)];
}

/** The models of one catalog, each compiled when it is first asked for. */
export class ModelLibrary {
  readonly #catalog: Catalog;
  readonly #skinning: Skinning | undefined;
  readonly #resolver: SceneResolver;
  readonly #materials: ReadonlyMap<string, Material>;
  readonly #shapes = new Shapes();
  readonly #models = new Map<string, Model>();

  constructor(
    catalog: Catalog,
    context: SceneContext = { seed: '' },
    readonly media?: Media,
    readonly skin?: Skin,
  ) {
    this.#catalog = catalog;
    this.#skinning = skin && new Skinning(skin);
    this.#resolver = new SceneResolver(skin ? withProps(catalog, skin) : catalog, context);
    this.#materials = catalog.rows('material', 'materials');
  }

  /** Whether it still holds for another catalog: documents never change, so identity tells. */
  serves(catalog: Catalog, { seed, generate }: SceneContext): boolean {
    const own = this.#resolver;
    if (own.context.seed !== seed || own.context.generate !== generate) return false;
    const [before, after] = [looksOf(this.#catalog), looksOf(catalog)];
    if (before.length !== after.length || before.some((look, index) => look !== after[index])) return false;
    // A renamed scene may be the same document.
    const names = Object.keys(catalog.documents);
    return names.every((name) => !isScene(catalog.find(name)) || isScene(this.#catalog.find(name)));
  }

  /** Undefined for a scene that an edit took away while something still showed it. */
  model(scene: string): Model | undefined {
    let model = this.#models.get(scene);
    if (!model && isScene(this.#resolver.catalog.find(scene))) {
      const resolved = this.#resolver.resolve(scene);
      const lit = this.#skinning?.relit(resolved) ?? resolved;
      model = new Model(lit, this.#materials, this.#shapes, this.media, this.#skinning);
      this.#models.set(scene, model);
    }
    return model;
  }

  /** Where a node of a placed scene is, or the placement itself if no such node shows. */
  locate(placement: Placement, node: string, into: Vector3): Vector3 {
    const model = this.model(placement.scene);
    const joint = model?.joint(node);
    if (joint) model?.pose(placement);
    return joint?.shown ? into.setFromMatrixPosition(joint.world) : into.copy(placement.position);
  }
}
