import { childOf, isRecord, listAt } from '../../../runtime/content/pointer.ts';
import type { Edit } from '../../project/project.ts';
import type { OpenScene } from '../open-scene.ts';

export type WrittenClip = Record<string, unknown> & { tracks: object[] };

export function writtenClips({ project }: OpenScene, file: string): unknown[] {
  return listAt(project.document(file)?.source, 'clips');
}

/** The tracks to which `address` gives a node, in the clips that have any. */
export function clipsWith(
  clips: readonly unknown[],
  address: (node: string, property: unknown, clip: unknown) => string | undefined,
): WrittenClip[] {
  return clips.filter(isRecord).flatMap((clip) => {
    const tracks = listAt(clip, 'tracks')
      .filter(isRecord)
      .flatMap((track) => {
        const node = address(String(track.node), track.property, clip.id);
        return node === undefined ? [] : [{ ...track, node }];
      });
    return tracks.length > 0 ? [{ ...clip, tracks }] : [];
  });
}

/** Adds tracks to the scene's clips of the same ids, and as new clips where it has none. */
export function adoptClips(scene: OpenScene, clips: readonly WrittenClip[]): Edit[] {
  const { file } = scene;
  const own = writtenClips(scene, file);
  const indexOf = (clip: WrittenClip): number => own.findIndex((each) => childOf(each, 'id') === clip.id);
  const append = (path: Edit['path'], written: unknown[], values: readonly object[]): Edit[] => [
    // The list may be left out, and one that is set whole would stand on one line.
    ...(written.length === 0 ? [{ file, op: 'set', path, value: [] } as const] : []),
    { file, op: 'arrange', path, slots: [...written.keys(), ...values.map((value) => ({ value }))] },
  ];
  const added = clips.filter((clip) => indexOf(clip) < 0);
  return [
    ...clips
      .filter((clip) => indexOf(clip) >= 0)
      .flatMap((clip) =>
        append(['clips', indexOf(clip), 'tracks'], listAt(own[indexOf(clip)], 'tracks'), clip.tracks),
      ),
    ...(added.length > 0 ? append(['clips'], own, added) : []),
  ];
}
