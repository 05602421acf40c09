// Commands on tracks and keys.
import { Eye, Move3d, Palette, Rotate3d, Scale3d } from 'lucide';
import type { IconNode } from 'lucide';
import type { Track } from '../../../runtime/content/generated/types.ts';
import { Refused } from '../../project/refused.ts';
import { pick } from '../../ui/picker.ts';
import { counted } from '../../ui/wording.ts';
import type { Animator } from './animator.ts';
import { propertiesOf, TRANSFORM } from './posed-values.ts';
import * as edits from './tracks.ts';
import type { Property } from './tracks.ts';

export const PROPERTY_LOOKS: Record<Property, { title: string; icon: IconNode }> = {
  position: { title: 'Position', icon: Move3d },
  rotation: { title: 'Rotation', icon: Rotate3d },
  scale: { title: 'Scale', icon: Scale3d },
  visible: { title: 'Visible', icon: Eye },
  color: { title: 'Colour', icon: Palette },
};

/** Shared by all scenes and clips. */
let copied: Track[] = [];

export function trackTitle({ node, property }: Pick<Track, 'node' | 'property'>): string {
  return `${node} ${PROPERTY_LOOKS[property].title.toLowerCase()}`;
}

export function chosenLabel(verb: string, { tracks }: Animator): string {
  return `${verb} ${counted(edits.chosenKeys(tracks).length, 'key')}`;
}

/** Makes an edit that adds keys, and shows them. */
function showKeys(
  animator: Animator,
  label: string,
  tracks: edits.Tracks,
  seconds = animator.playhead,
): void {
  animator.edit(label, tracks);
  animator.adjust({ row: tracks.findIndex(({ keys }) => keys.some((key) => key.isChosen)) });
  animator.seek(seconds);
}

export function keyProperty(
  animator: Animator,
  track: Pick<Track, 'node' | 'property'>,
  seconds = animator.playhead,
): void {
  const key = animator.keyFor(track.node, track.property, seconds);
  showKeys(animator, `Key ${trackTitle(track)}`, edits.putKeys(animator.tracks, [key]), seconds);
}

export async function addTrack(animator: Animator): Promise<void> {
  const { scene, tracks, nodes } = animator;
  const choices = [...new Set([...scene.viewing.selected.toReversed(), ...nodes.keys()])].flatMap((node) =>
    propertiesOf(scene, nodes.get(node))
      .filter((property) => edits.trackIndex(tracks, node, property) < 0)
      .map((property) => ({
        value: { node, property },
        label: trackTitle({ node, property }),
        detail: nodes.get(node)?.name ?? nodes.get(node)?.type,
        icon: PROPERTY_LOOKS[property].icon,
      })),
  );
  if (choices.length === 0) throw new Refused('No node of this scene has a property left for a track.');
  const chosen = await pick({ label: 'Add a track: node and property', choices });
  if (chosen) keyProperty(animator, chosen.value);
}

/** Keys the tracks that each node has. One that has none gets its whole transform. */
export function keySelectedNodes(animator: Animator): void {
  const { scene, tracks, nodes } = animator;
  const { selected } = scene.viewing;
  if (selected.length === 0) throw new Refused('Select a node to key, in the tree or in the viewport.');
  const keys = selected.flatMap((node) => {
    const possible = propertiesOf(scene, nodes.get(node));
    if (possible.length === 0)
      throw new Refused(
        `${node} cannot be keyed. Clips move groups, meshes, models, texts, images and markers that are not generated.`,
      );
    const tracked = possible.filter((property) => edits.trackIndex(tracks, node, property) >= 0);
    return (tracked.length > 0 ? tracked : TRANSFORM).map((property) => animator.keyFor(node, property));
  });
  const subject = selected.length > 1 ? counted(selected.length, 'node') : selected.join();
  showKeys(animator, `Key ${subject}`, edits.putKeys(tracks, keys));
}

export function addKey(animator: Animator): void {
  const track = animator.tracks[animator.row];
  if (track) keyProperty(animator, track);
}

export function deleteTrack(animator: Animator): void {
  const { tracks, row } = animator;
  const track = tracks[row];
  if (track) animator.edit(`Delete track ${trackTitle(track)}`, tracks.toSpliced(row, 1));
}

export function chooseAll(animator: Animator): void {
  animator.choose(
    animator.tracks.flatMap(({ keys }, row) => keys.map((_, at) => edits.keyName(row, keys, at))),
  );
}

export function deleteKeys(animator: Animator): void {
  animator.edit(chosenLabel('Delete', animator), edits.removeChosen(animator.tracks));
}

/** A playhead that stands on one of them goes along, since it is also the keyboard's place in the track. */
export function nudgeKeys(animator: Animator, direction: -1 | 1): void {
  const { tracks, playhead, isPosing } = animator;
  const shift = edits.allowedShift(tracks, animator.stepSeconds * direction);
  animator.edit(chosenLabel('Move', animator), edits.shiftChosen(tracks, shift));
  if (isPosing && edits.chosenKeys(tracks).some(({ time }) => time === playhead))
    animator.seek(playhead + shift);
}

export function copyKeys(animator: Animator): void {
  copied = edits.copyChosen(animator.tracks);
}

export function cutKeys(animator: Animator): void {
  copyKeys(animator);
  animator.edit(chosenLabel('Cut', animator), edits.removeChosen(animator.tracks));
}

/** Keys of one track go to the current track, if it has their property. Others go back to their own nodes. */
export function pasteKeys(animator: Animator): void {
  const { scene, tracks, nodes, row, playhead } = animator;
  const [first, ...others] = copied;
  if (!first) throw new Refused('No keys have been copied.');
  const current = tracks[row];
  const pasted =
    others.length === 0 && current?.property === first.property ? [{ ...first, node: current.node }] : copied;
  const stray = pasted.find(({ node, property }) => !propertiesOf(scene, nodes.get(node)).includes(property));
  if (stray)
    throw new Refused(`The copied keys are for ${trackTitle(stray)}, which this scene does not have.`);
  const count = pasted.flatMap(({ keys }) => keys).length;
  showKeys(animator, `Paste ${counted(count, 'key')}`, edits.pasteKeys(tracks, pasted, playhead));
}

/** To the playhead, or if that would cover the keys themselves, to just after them. */
export function duplicateKeys(animator: Animator): void {
  const { tracks, playhead, stepSeconds } = animator;
  const [first, last] = edits.spanOf(edits.chosenKeys(tracks));
  const seconds = playhead >= first && playhead <= last ? last + stepSeconds : playhead;
  const result = edits.pasteKeys(tracks, edits.copyChosen(tracks), seconds);
  showKeys(animator, chosenLabel('Duplicate', animator), result, seconds);
}
