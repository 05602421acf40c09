import { Color, MathUtils, Vector3 } from 'three';
import type { MeshNode, ParticlesNode, Repaint, Skin } from '../content/generated/types.ts';
import type { ResolvedScene, SceneNode } from '../content/resolve-scene.ts';
import { colorValue } from './clips.ts';
import { coatValue, NO_COAT } from './coat.ts';
import type { Part } from './joint.ts';
import { takesLight } from './surfaces.ts';

type Tint = NonNullable<Skin['sky']>;

const LUMINANCE = new Vector3(0.2126, 0.7152, 0.0722);
/** How much lighter or darker than its dye a part may come out. */
const SHADE = { least: 0.4, most: 1.5 };

const dyed = new Vector3();

/** Nodes and clips may paint over a material, so it is the colour that is dyed and not the material. */
function dyeOf({ color, share }: Tint, materialColor: Vector3): Part['dye'] {
  const [dye, usual] = [colorValue(color), materialColor.dot(LUMINANCE) + Number.EPSILON];
  return (own) => {
    const shade = MathUtils.clamp(own.dot(LUMINANCE) / usual, SHADE.least, SHADE.most);
    return dyed
      .copy(dye)
      .multiplyScalar(shade)
      .lerp(own, 1 - share);
  };
}

function tinted(color: string, tint: Tint | undefined): string {
  return tint ? `#${new Color(color).lerp(new Color(tint.color), tint.share).getHexString()}` : color;
}

/** What a skin does to the lights and the parts of a scene. */
export class Skinning {
  readonly #repaints: ReadonlyMap<string, Repaint>;
  /** Parts with and without a coat share their batches, and a skin with none is spared the shader. */
  readonly #hasCoats: boolean;

  constructor(private readonly skin: Skin) {
    const { repaints } = skin;
    this.#repaints = new Map(repaints.flatMap((repaint) => repaint.materials.map((id) => [id, repaint])));
    this.#hasCoats = repaints.some(({ coat }) => coat !== undefined);
  }

  relit({ nodes, clips }: ResolvedScene): ResolvedScene {
    return { clips, nodes: nodes.map((node) => this.#relit(node)) };
  }

  repainted(part: Part, { material, shape }: MeshNode | ParticlesNode): Part {
    const { dye, coat } = this.#repaints.get(material) ?? {};
    const coated = coat ? coatValue(coat, shape === 'box' || shape === 'rounded-box') : NO_COAT;
    return {
      ...part,
      dye: dye && dyeOf(dye, part.color),
      coat: this.#hasCoats && takesLight(part.surface) ? coated : undefined,
    };
  }

  #relit(node: SceneNode): SceneNode {
    const { sky, light } = this.skin;
    if (node.type === 'environment') return { ...node, background: tinted(node.background, sky) };
    if (node.type !== 'light') return node;
    return { ...node, color: tinted(node.color, light), groundColor: tinted(node.groundColor, light) };
  }
}
