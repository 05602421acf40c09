import { Matrix4, Vector3, Vector4 } from 'three';
import type { Box3 } from 'three';
import type { Material, MeshNode, ParticlesNode } from '../content/generated/types.ts';
import { rowOf } from '../content/catalog.ts';
import type { ResolvedScene } from '../content/resolve-scene.ts';
import { Actor } from './actor.ts';
import { encloseAffine } from './affine.ts';
import { clipTime, colorValue, compileCurve, sampleCurve } from './clips.ts';
import type { Curve } from './clips.ts';
import { Emitter } from './emitter.ts';
import { grainDetail } from './grain.ts';
import { Joint } from './joint.ts';
import type { Part } from './joint.ts';
import type { Media } from './media.ts';
import type { Placement } from './placement.ts';
import { Print } from './print.ts';
import type { Shapes } from './shapes.ts';
import type { Skinning } from './skinning.ts';

interface ModelClip {
  loop: boolean;
  seconds: number;
  tracks: { joint: Joint; curve: Curve }[];
}

const BEVEL = 0.1;

function partOf(
  node: MeshNode | ParticlesNode,
  material: Material,
  shapes: Shapes,
  hasGrains: boolean,
): Part {
  const { surface, color, opacity } = material;
  const bevel = node.shape === 'rounded-box' ? (node.bevel ?? BEVEL) : undefined;
  const isRounded = bevel !== undefined;
  const isGrained = hasGrains && surface !== 'halo';
  const detail = isRounded || isGrained ? new Vector4(bevel, ...grainDetail(material)) : undefined;
  const shape = shapes.of(node, surface === 'smooth');
  return { shape, surface, color: colorValue(color), opacity, isRounded, isGrained, detail };
}

const WORLD = new Matrix4();
const root = new Matrix4();
const partMatrix = new Matrix4();
const sampled = new Vector3();

/** A resolved scene, compiled for posing. */
export class Model {
  /** Parents come before their children. */
  readonly joints: Joint[] = [];
  /** Those that draw a shape. */
  readonly meshes: Joint[];
  readonly actors: Actor[];
  readonly prints: Print[] = [];
  readonly emitters: Emitter[] = [];
  readonly #byId = new Map<string, Joint>();
  /** Clips that instances brought under one name play together, each at its own length. */
  readonly #clips = new Map<string, ModelClip[]>();

  constructor(
    scene: ResolvedScene,
    materials: ReadonlyMap<string, Material>,
    shapes: Shapes,
    media?: Media,
    skinning?: Skinning,
  ) {
    const actorsById = new Map<string | undefined, Actor>();
    // Plain and grained parts share their batches, and a game with no grain at all is spared the shader.
    const hasGrains = [...materials.values()].some(({ grain }) => grain !== undefined);
    const part = (node: MeshNode | ParticlesNode): Part => {
      const plain = partOf(node, rowOf(materials, node.material), shapes, hasGrains);
      return skinning?.repainted(plain, node) ?? plain;
    };
    for (const node of scene.nodes) {
      const parent = node.parent === undefined ? undefined : this.#byId.get(node.parent);
      const joint = new Joint(node, parent, node.type === 'mesh' ? part(node) : undefined);
      this.joints.push(joint);
      this.#byId.set(node.id, joint);
      actorsById.get(node.parent)?.adopt(joint);
      if (node.type === 'model') actorsById.set(node.id, new Actor(joint, node, media));
      if (node.type === 'particles') this.emitters.push(new Emitter(joint, node, part(node)));
      if (media && (node.type === 'text' || node.type === 'image')) {
        const material = node.material === undefined ? undefined : rowOf(materials, node.material);
        this.prints.push(new Print(joint, node, media, material));
      }
    }
    this.meshes = this.joints.filter((joint) => joint.part);
    this.actors = [...actorsById.values()];
    // A scene's own clips are listed first and must win over those of its instances.
    for (const { id, length = 0, loop, tracks } of scene.clips.toReversed()) {
      const clip: ModelClip = { loop, seconds: length, tracks: [] };
      for (const track of tracks) {
        const joint = this.#byId.get(track.node);
        if (joint) clip.tracks.push({ joint, curve: compileCurve(track) });
        clip.seconds = Math.max(clip.seconds, track.keys.at(-1)?.time ?? 0);
      }
      this.#clips.set(id, [...(this.#clips.get(id) ?? []), clip]);
    }
  }

  joint(id: string): Joint | undefined {
    return this.#byId.get(id);
  }

  /** A clip's length or the time of its last key or burst, whichever is later, or 0 if there is no such clip. */
  clipSeconds(name: string): number {
    let seconds = 0;
    for (const clip of this.#clips.get(name) ?? []) seconds = Math.max(seconds, clip.seconds);
    for (const { node } of this.emitters)
      if (node.burst && node.clip === name) seconds = Math.max(seconds, node.lifeSeconds);
    return seconds;
  }

  /** Leaves the pose in the joints. Clips apply in order, then overrides; unknown names are ignored. */
  pose(placement: Placement): void {
    for (let index = 0; index < placement.clips.length; index++) {
      const { name, seconds, weight } = placement.clips.at(index);
      this.#play(name, seconds, weight);
    }
    for (let index = 0; index < placement.overrides.length; index++) {
      const { node, property, value } = placement.overrides.at(index);
      this.#byId.get(node)?.change(property).copy(value);
    }
    for (const actor of this.actors) actor.prepare(placement);
    placement.matrix(root);
    for (const joint of this.joints) joint.settle(root);
  }

  /** The box around the latest pose, halos and prints aside, in the world or in another space. */
  bounds(into: Box3, toSpace?: Matrix4): Box3 {
    into.makeEmpty();
    for (const { part, shown, world } of this.meshes) {
      if (!part || !shown || part.surface === 'halo') continue;
      encloseAffine(part.shape.bounds, toSpace ? partMatrix.multiplyMatrices(toSpace, world) : world, into);
    }
    for (const actor of this.actors) actor.probe()?.enclose(into, toSpace ?? WORLD);
    return into;
  }

  #play(name: string, seconds: number, weight: number): void {
    const clips = this.#clips.get(name);
    if (!clips || weight <= 0) return;
    for (const clip of clips) {
      const time = clipTime(clip, seconds);
      for (const { joint, curve } of clip.tracks) {
        const { property } = curve;
        if (weight >= 1) sampleCurve(curve, time, joint.change(property));
        else if (property !== 'visible')
          joint.change(property).lerp(sampleCurve(curve, time, sampled), weight);
        else if (weight >= 0.5) sampleCurve(curve, time, joint.change(property));
      }
    }
  }
}
