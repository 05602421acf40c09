// Everything that plays in a scene under each clip's name.
import { folderOf } from '../../../runtime/content/files.ts';
import type { Clip, ModelNode } from '../../../runtime/content/generated/types.ts';
import { BadGlb } from '../../../runtime/content/glb/glb.ts';
import { detailsOf } from '../../../runtime/content/glb/model-details.ts';
import { oncePer } from '../../../runtime/content/memo.ts';
import { sceneDocument } from '../../../runtime/content/resolve-scene.ts';
import type { OpenScene } from '../open-scene.ts';
import { lengthOf, tidy } from './tracks.ts';

export interface SceneClip {
  id: string;
  /** The scene's own part, which is the one that can be edited. */
  own?: { clip: Clip; index: number };
  /** What instances bring along. */
  instanced: Clip[];
  /** What model files hold. */
  models: { node: string; name: string; seconds: number }[];
  /** Of its longest part. */
  seconds: number;
  loop: boolean;
}

/** The seconds of each clip of a GLB. A damaged file has none, and Problems says why. */
const durationsIn = oncePer((bytes: Uint8Array): Map<string, number> => {
  const details = detailsOf(bytes);
  return new Map(
    details instanceof BadGlb ? [] : details.clips.map(({ name, seconds }) => [name, tidy(seconds)]),
  );
});

/** By the game's name where the node gives one, and else by the file's. */
function modelClips({ project, file }: OpenScene, node: ModelNode): [string, SceneClip['models'][number]][] {
  const bytes = project.files.get(`${folderOf(file)}/${node.file}`);
  if (!(bytes instanceof Uint8Array)) return [];
  return [...durationsIn(bytes)].flatMap(([name, seconds]) => {
    const ids = Object.keys(node.clips).filter((id) => node.clips[id] === name);
    if (ids.length === 0 && !Object.hasOwn(node.clips, name)) ids.push(name);
    return ids.map((id): [string, SceneClip['models'][number]] => [id, { node: node.id, name, seconds }]);
  });
}

/** The scene's own come first. */
export function clipsOf(scene: OpenScene): SceneClip[] {
  const { catalog, resolution } = scene;
  if (!catalog || !resolution.scene) return [];
  const byId = new Map<string, SceneClip>();
  const join = (id: string, seconds: number, loop: boolean): SceneClip => {
    const entry = byId.get(id) ?? { id, instanced: [], models: [], seconds, loop };
    entry.seconds = Math.max(entry.seconds, seconds);
    entry.loop ||= loop;
    byId.set(id, entry);
    return entry;
  };
  const ownCount = sceneDocument(catalog, scene.name).clips.length;
  for (const [index, clip] of resolution.scene.clips.entries()) {
    const entry = join(clip.id, lengthOf(clip), clip.loop);
    if (index < ownCount) entry.own ??= { clip, index };
    else entry.instanced.push(clip);
  }
  for (const node of resolution.scene.nodes) {
    if (node.type !== 'model') continue;
    for (const [id, part] of modelClips(scene, node)) join(id, part.seconds, true).models.push(part);
  }
  return [...byId.values()];
}
