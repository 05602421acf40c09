import { Euler, Quaternion, Vector3 } from 'three';
import type { Matrix4, Vector3Like } from 'three';
import { colorValue } from './clips.ts';
import type { Property } from './clips.ts';
import { Pool } from './pool.ts';

export type EntityId = number | string;

const COLORS_KEPT = 256;
const colors = new Map<string, Vector3>();

/** Views name the same few colours every frame, and parsing one allocates. */
function parsed(color: string): Vector3 {
  let value = colors.get(color);
  if (!value) {
    if (colors.size >= COLORS_KEPT) colors.clear();
    colors.set(color, (value = colorValue(color)));
  }
  return value;
}

const quaternion = new Quaternion();

/** One scene standing somewhere. Scenes face +Z with +Y up. Its methods chain. */
export class Placement {
  scene = '';
  /** What picking answers with. Without one it cannot be picked. */
  id: EntityId | undefined;
  opacity = 1;
  tintShare = 0;
  readonly tintColor = new Vector3();
  readonly position = new Vector3();
  readonly rotation = new Euler(0, 0, 0, 'YXZ');
  readonly scale = new Vector3(1, 1, 1);
  readonly clips = new Pool(() => ({ name: '', seconds: 0, weight: 1 }));
  /** Texts and image files, by node, in place of the scene's own. */
  readonly contents = new Pool(() => ({ node: '', content: '' }));
  readonly overrides = new Pool<{ node: string; property: Property; value: Vector3 }>(() => ({
    node: '',
    property: 'position',
    value: new Vector3(),
  }));

  reset(scene: string, id?: EntityId): this {
    this.scene = scene;
    this.id = id;
    this.opacity = 1;
    this.tintShare = this.clips.length = this.overrides.length = this.contents.length = 0;
    this.position.set(0, 0, 0);
    return this.turn(0).size(1);
  }

  /** Takes over another's place, tint, clips, overrides and texts. It keeps its own scene. */
  copy(other: Placement): this {
    this.reset(this.scene, this.id).at(other.position).ghost(other.opacity);
    this.rotation.copy(other.rotation);
    this.scale.copy(other.scale);
    this.tintColor.copy(other.tintColor);
    this.tintShare = other.tintShare;
    for (let index = 0; index < other.clips.length; index++)
      Object.assign(this.clips.add(), other.clips.at(index));
    for (let index = 0; index < other.overrides.length; index++) {
      const { node, property, value } = other.overrides.at(index);
      this.override(node, property, value.x, value.y, value.z);
    }
    for (let index = 0; index < other.contents.length; index++)
      Object.assign(this.contents.add(), other.contents.at(index));
    return this;
  }

  at(point: Vector3Like, lift = 0): this {
    this.position.set(point.x, point.y + lift, point.z);
    return this;
  }

  /** Between where it stood at the last two ticks. */
  between(previous: Vector3Like, current: Vector3Like, alpha: number): this {
    this.position.lerpVectors(previous, current, alpha);
    return this;
  }

  /** In radians. A yaw turns +Z towards +X; a pitch tips it down. */
  turn(yaw: number, pitch = 0): this {
    this.rotation.set(pitch, yaw, 0);
    return this;
  }

  /** Turns it from where it stands towards a point. */
  face({ x, y, z }: Vector3Like): this {
    const { position } = this;
    const across = Math.sqrt((x - position.x) ** 2 + (z - position.z) ** 2);
    return this.turn(Math.atan2(x - position.x, z - position.z), Math.atan2(position.y - y, across));
  }

  /** With a camera's rotation, it squarely faces the screen. */
  orient(rotation: Quaternion): this {
    this.rotation.setFromQuaternion(rotation);
    return this;
  }

  size(x: number, y = x, z = x): this {
    this.scale.set(x, y, z);
    return this;
  }

  /** Stretches a scene that runs from z = 0 to z = 1 so that it joins two points. */
  span(from: Vector3Like, to: Vector3Like): this {
    return this.at(from).face(to).size(1, 1, this.position.distanceTo(to));
  }

  /** Where two clips key the same property, the later one wins, by its weight from 0 to 1. */
  play(name: string, seconds: number, weight = 1): this {
    const clip = this.clips.add();
    clip.name = name;
    clip.seconds = seconds;
    clip.weight = weight;
    return this;
  }

  /** The time that a clip was last given, if it is played. */
  secondsOf(name: string): number | undefined {
    for (let index = this.clips.length - 1; index >= 0; index--) {
      if (this.clips.at(index).name === name) return this.clips.at(index).seconds;
    }
    return undefined;
  }

  /** Sets one node's position, rotation in degrees, or scale, over any clip. */
  override(node: string, property: Property, x: number, y: number, z: number): this {
    const override = this.overrides.add();
    override.node = node;
    override.property = property;
    override.value.set(x, y, z);
    return this;
  }

  show(node: string, visible: boolean): this {
    return this.override(node, 'visible', Number(visible), 0, 0);
  }

  /** Colours a mesh, or every mesh in a group that has no colour of its own. */
  paint(node: string, color: string): this {
    const { x, y, z } = parsed(color);
    return this.override(node, 'color', x, y, z);
  }

  /** Gives a text node another text. */
  write(node: string, text: string): this {
    const entry = this.contents.add();
    entry.node = node;
    entry.content = text;
    return this;
  }

  /** Gives an image node another file, by the asset's name. */
  picture(node: string, asset: string): this {
    return this.write(node, asset);
  }

  /** What `write` or `picture` last gave a node. */
  contentOf(node: string): string | undefined {
    for (let index = this.contents.length - 1; index >= 0; index--) {
      if (this.contents.at(index).node === node) return this.contents.at(index).content;
    }
    return undefined;
  }

  /** Blends every part towards a colour, by a share from 0 to 1, times `strength`. */
  tint({ color, share }: { color: string; share: number }, strength = 1): this {
    this.tintColor.copy(parsed(color));
    this.tintShare = share * strength;
    return this;
  }

  /** Below 1, it fades as one object: only its nearest faces show, still lit. */
  ghost(opacity: number): this {
    this.opacity = opacity;
    return this;
  }

  /** A colour under its tint: the colour itself if there is none. */
  tinted(color: Vector3, into: Vector3): Vector3 {
    return this.tintShare > 0 ? into.lerpVectors(color, this.tintColor, this.tintShare) : color;
  }

  matrix(into: Matrix4): Matrix4 {
    return into.compose(this.position, quaternion.setFromEuler(this.rotation), this.scale);
  }
}
