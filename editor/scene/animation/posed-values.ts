// What a node can have keyed, and what it shows at a moment of a clip.
import { Color, Vector3 } from 'three';
import type { Clip, Key, Track } from '../../../runtime/content/generated/types.ts';
import { childOf } from '../../../runtime/content/pointer.ts';
import type { SceneNode } from '../../../runtime/content/resolve-scene.ts';
import { clipTime, compileCurve, sampleCurve } from '../../../runtime/scene/clips.ts';
import { sourceAt, targetOf } from '../../project/references.ts';
import { originOf } from '../node-edits.ts';
import type { OpenScene } from '../open-scene.ts';
import type { SceneClip } from './scene-clips.ts';
import { lengthOf, tidy, trackIndex } from './tracks.ts';
import type { Property } from './tracks.ts';

export const TRANSFORM: readonly Property[] = ['position', 'rotation', 'scale'];
const PLACED: readonly Property[] = [...TRANSFORM, 'visible'];
const PAINTED: readonly Property[] = [...PLACED, 'color'];
/** Clips move nothing else: not lights, the camera, or the nodes that a game draws. */
const PROPERTIES: Partial<Record<SceneNode['type'], readonly Property[]>> = {
  group: PAINTED,
  mesh: PAINTED,
  text: PAINTED,
  image: PLACED,
  model: PLACED,
  marker: PLACED,
};
const UNPAINTED = '#ffffff';

export function isValueOf(property: Property, value: unknown): value is Key['value'] {
  if (property === 'visible') return typeof value === 'boolean';
  return property === 'color' ? typeof value === 'string' : Array.isArray(value);
}

/** A generated node has none, because another seed may not make it. */
export function propertiesOf(scene: OpenScene, node: SceneNode | undefined): readonly Property[] {
  return (node && originOf(scene, node.id)?.kind !== 'generated' && PROPERTIES[node.type]) || [];
}

export function restValue({ project, file }: OpenScene, node: SceneNode, property: Property): Key['value'] {
  const value = childOf(node, property);
  if (isValueOf(property, value)) return value;
  const material = targetOf(project, file, 'material', String(childOf(node, 'material')));
  const color = material && childOf(sourceAt(project, material), 'color');
  return typeof color === 'string' ? color : UNPAINTED;
}

function sampleTrack(track: Track, seconds: number): Key['value'] {
  const { x, y, z } = sampleCurve(compileCurve(track), seconds, new Vector3());
  if (track.property === 'visible') return x > 0;
  return track.property === 'color' ? `#${new Color(x, y, z).getHexString()}` : [tidy(x), tidy(y), tidy(z)];
}

/** Undefined where no part of the clip keys it. */
export function posedValue(
  { own, instanced }: SceneClip,
  node: string,
  property: Property,
  seconds: number,
): Key['value'] | undefined {
  const trackIn = ({ tracks }: Clip): Track | undefined => tracks[trackIndex(tracks, node, property)];
  const clip = [...(own ? [own.clip] : []), ...instanced].find(trackIn);
  const track = clip && trackIn(clip);
  if (!track) return undefined;
  // The scene's own loop is not wrapped, so that a key at or past its end continues it.
  const loop = clip.loop && clip !== own?.clip;
  return sampleTrack(track, clipTime({ loop, seconds: lengthOf(clip) }, seconds));
}
