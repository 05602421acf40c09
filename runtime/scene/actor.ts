import { Vector3 } from 'three';
import type { Matrix4 } from 'three';
import type { ModelNode } from '../content/generated/types.ts';
import type { Figure } from './figure.ts';
import type { Joint } from './joint.ts';
import type { Media } from './media.ts';
import type { ModelFile } from './model-file.ts';
import type { Placement } from './placement.ts';

const position = new Vector3();

/** A model node: it shows its file, else its fallback, else its stand-in, and nothing while it waits. */
export class Actor {
  /** What it shows in the latest pose. */
  file: ModelFile | undefined;
  readonly #standIn: Joint[] = [];
  #placement: Placement | undefined;

  constructor(
    readonly joint: Joint,
    readonly node: ModelNode,
    readonly media: Media | undefined,
  ) {}

  /** Takes charge of a child that belongs to its stand-in or follows a bone. */
  adopt(child: Joint): void {
    const { node } = child;
    if (node.id.startsWith(`${this.node.id}/`)) this.#standIn.push(child);
    const bone = node.type === 'marker' ? node.bone : undefined;
    if (bone !== undefined) child.follow = (world) => this.#moveToBone(bone, world);
  }

  /** Comes before its joints settle. */
  prepare(placement: Placement): void {
    const { file, fallback } = this.node;
    let source = this.media?.model(file);
    if (source?.state === 'failed' && fallback !== undefined) source = this.media?.model(fallback);
    this.file = source?.value;
    this.#placement = placement;
    if (source && source.state !== 'failed') for (const joint of this.#standIn) joint.change('visible').x = 0;
  }

  /** Its file in the latest pose, to ask questions of. */
  probe(): Figure | undefined {
    if (!this.joint.shown || !this.#placement) return undefined;
    return this.file?.probe.pose(this.node, this.#placement, this.joint.world);
  }

  #moveToBone(name: string, world: Matrix4): void {
    const bone = this.probe()?.bone(name);
    if (bone) world.setPosition(position.setFromMatrixPosition(bone.matrixWorld));
  }
}
