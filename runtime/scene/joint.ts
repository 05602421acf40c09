import { Matrix4, Vector3 } from 'three';
import type { Vector4 } from 'three';
import type { SceneNode } from '../content/resolve-scene.ts';
import { composeAffine, multiplyAffine } from './affine.ts';
import { colorValue } from './clips.ts';
import type { Property } from './clips.ts';
import type { SharedShape } from './shapes.ts';
import type { Surface } from './surfaces.ts';

/** What a mesh node draws. */
export interface Part {
  shape: SharedShape;
  surface: Surface;
  color: Vector3;
  opacity: number;
  isRounded: boolean;
  isGrained: boolean;
  /** A rounded box's bevel in x, and a grain in y and z. */
  detail: Vector4 | undefined;
  /** What a skin makes of its colour. The answer is used again by the next call. */
  dye?: ((color: Vector3) => Vector3) | undefined;
  /** A skin's coat, as `COAT` reads it. */
  coat?: Vector4 | undefined;
}

type Values = Record<Property, Vector3>;

const PAINTED_TYPES = new Set<SceneNode['type']>(['mesh', 'text', 'particles', 'group']);

const moved = new Matrix4();

function compose({ position, rotation, scale }: Values, into: Matrix4): Matrix4 {
  return composeAffine(position, rotation, scale, into);
}

function valuesOf(node: SceneNode): Values {
  // A game's own nodes need not have a transform.
  const placed = 'position' in node ? node : undefined;
  return {
    position: placed?.position ? new Vector3().fromArray(placed.position) : new Vector3(),
    rotation: placed?.rotation ? new Vector3().fromArray(placed.rotation) : new Vector3(),
    scale: placed?.scale ? new Vector3().fromArray(placed.scale) : new Vector3(1, 1, 1),
    visible: new Vector3(Number(placed?.visible ?? true)),
    color: 'color' in node && node.color !== undefined ? colorValue(node.color) : new Vector3(),
  };
}

/** A node of a model. It holds the latest pose, so each placement is read before the next is posed. */
export class Joint {
  readonly world = new Matrix4();
  shown = true;
  /** The colour given to it or to the nearest node above it, which replaces a material's. */
  paint: Vector3 | undefined;
  /** Moves it from where its own transform puts it, as a bone does. */
  follow: ((world: Matrix4) => void) | undefined;

  readonly #rest: Values;
  /** Made when it is first changed, which most joints of a large scene never are. */
  #changeable: Values | undefined;
  readonly #restMatrix: Matrix4;
  readonly #restPaint: Vector3 | undefined;
  #isMoved = false;
  #wasMoved = false;
  #isPainted = false;
  #isToggled = false;

  constructor(
    readonly node: SceneNode,
    readonly parent: Joint | undefined,
    readonly part: Part | undefined,
  ) {
    this.#rest = valuesOf(node);
    this.#restMatrix = compose(this.#rest, new Matrix4());
    // An override leaves a colour on a group; the colours of lights and of a game's nodes mean other things.
    const paints = PAINTED_TYPES.has(node.type) && 'color' in node;
    this.#restPaint = paints && node.color !== undefined ? this.#rest.color : undefined;
  }

  get #changed(): Values {
    return (this.#changeable ??= valuesOf(this.node));
  }

  /** Where to write a property's value for the next pose only. */
  change(property: Property): Vector3 {
    const changed = this.#changed;
    // Each is named, as a look-up by a varying key is several times slower.
    if (property === 'visible') {
      this.#isToggled = true;
      return changed.visible;
    }
    if (property === 'color') {
      if (!this.#isPainted) changed.color.copy(this.#restPaint ?? this.part?.color ?? this.#rest.color);
      this.#isPainted = true;
      return changed.color;
    }
    if (!this.#isMoved) {
      this.#isMoved = true;
      changed.position.copy(this.#rest.position);
      changed.rotation.copy(this.#rest.rotation);
      changed.scale.copy(this.#rest.scale);
    }
    if (property === 'position') return changed.position;
    return property === 'rotation' ? changed.rotation : changed.scale;
  }

  /** Within its parent, in the latest pose. A rotation is in degrees, as it was written or keyed. */
  posed(property: 'position' | 'rotation' | 'scale'): Readonly<Vector3> {
    return (this.#wasMoved ? this.#changed : this.#rest)[property];
  }

  /** Its parent must have settled first. */
  settle(root: Matrix4): void {
    const { parent } = this;
    this.shown = (parent?.shown ?? true) && (this.#isToggled ? this.#changed : this.#rest).visible.x > 0;
    if (this.shown) {
      const local = this.#isMoved ? compose(this.#changed, moved) : this.#restMatrix;
      multiplyAffine(parent?.world ?? root, local, this.world);
      this.follow?.(this.world);
      this.paint = this.#isPainted ? this.#changed.color : (this.#restPaint ?? parent?.paint);
    }
    this.#wasMoved = this.#isMoved;
    this.#isMoved = this.#isPainted = this.#isToggled = false;
  }
}
