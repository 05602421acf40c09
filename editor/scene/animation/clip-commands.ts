// Commands on whole clips and on the playhead.
import { Box, Clapperboard, Link2 } from 'lucide';
import { freeName } from '../../project/edits/blank.ts';
import { ListEditor } from '../../project/edits/lists.ts';
import { readNumber } from '../../project/edits/number-entry.ts';
import { Refused } from '../../project/refused.ts';
import { renameId } from '../../project/edits/rename.ts';
import { askText } from '../../ui/dialogs.ts';
import { pick } from '../../ui/picker.ts';
import { counted } from '../../ui/wording.ts';
import type { Animator } from './animator.ts';
import { fieldEdit, newClipEdits } from './clip-edits.ts';
import type { SceneClip } from './scene-clips.ts';
import { stepFrom } from './time-scale.ts';
import { LATEST_SECONDS, lengthOf, stretch } from './tracks.ts';

const NEW_CLIP_SECONDS = 1;
const STRETCHED = { title: 'The length', minimum: 0.01, maximum: LATEST_SECONDS };

function listOf({ scene: { project, file } }: Animator): ListEditor {
  return new ListEditor(project, { file, path: ['clips'] });
}

function describe({ own, models, seconds, loop }: SceneClip): string {
  const source = own
    ? counted(own.clip.tracks.length, 'track')
    : models.length > 0
      ? 'model file'
      : 'instance';
  return [source, `${seconds} s`, ...(loop ? ['loop'] : [])].join(' · ');
}

export async function pickClip(animator: Animator, anchor?: Element): Promise<void> {
  const choices = animator.clips.map((clip) => ({
    value: clip.id,
    label: clip.id,
    detail: describe(clip),
    icon: clip.own ? Clapperboard : clip.models.length > 0 ? Box : Link2,
    isCurrent: clip === animator.clip,
  }));
  const chosen = await pick({ label: 'Choose a clip', choices, anchor });
  if (chosen) animator.open(chosen.value);
}

export function addClip(animator: Animator): Promise<unknown> {
  const { project, file } = animator.scene;
  return askText({
    title: 'New clip',
    label: 'Name',
    value: freeName('idle', new Set(animator.clips.map(({ id }) => id))),
    help: 'A game plays a clip by its name, such as idle, walk or fire.',
    confirm: 'Add',
    submit(id) {
      project.edit(`Add clip ${id}`, newClipEdits(project, file, { id, length: NEW_CLIP_SECONDS }));
      animator.open(id);
    },
  });
}

export function renameClip(animator: Animator): unknown {
  const { clip, place, scene } = animator;
  if (!clip || !place) return undefined;
  return askText({
    title: `Rename ${clip.id}`,
    label: 'Name',
    value: clip.id,
    help: 'A game plays a clip by its name, so it will not play this one under another.',
    confirm: 'Rename',
    submit(id) {
      renameId(scene.project, place, id);
      animator.open(id);
    },
  });
}

export function duplicateClip(animator: Animator): void {
  const index = animator.clip?.own?.index;
  if (index === undefined) return;
  const [copy] = listOf(animator).duplicate([index]);
  const id = animator.clips.find(({ own }) => own?.index === copy)?.id;
  if (id !== undefined) animator.open(id);
}

export function deleteClip(animator: Animator): void {
  const index = animator.clip?.own?.index;
  if (index === undefined) return;
  animator.leave();
  listOf(animator).remove([index]);
  animator.choose([]);
  animator.zoom();
}

export function stretchClip(animator: Animator): unknown {
  const { place } = animator;
  const clip = animator.clip?.own?.clip;
  if (!clip || !place) return undefined;
  if (lengthOf(clip) === 0) throw new Refused(`${clip.id} takes no time, so it cannot be stretched.`);
  return askText({
    title: `Stretch ${clip.id}`,
    label: 'Length in seconds',
    value: String(lengthOf(clip)),
    help: 'Every key moves in proportion, so the clip plays slower or faster.',
    confirm: 'Stretch',
    submit(text) {
      const seconds = readNumber(STRETCHED, text);
      const length = clip.length === undefined ? [] : [fieldEdit(place, 'length', seconds)];
      animator.edit(
        `Stretch ${clip.id}`,
        stretch(animator.tracks, seconds / lengthOf(clip)),
        undefined,
        length,
      );
      animator.zoom();
    },
  });
}

export function toggleLoop({ clip, place, scene }: Animator): void {
  if (!clip?.own || !place) return;
  const loop = !clip.own.clip.loop;
  scene.project.edit(`${loop ? 'Loop' : 'Stop looping'} ${clip.id}`, [
    fieldEdit(place, 'loop', loop || undefined),
  ]);
}

export function togglePlay(animator: Animator): void {
  if (animator.isPlaying)
    animator.seek(Math.min(animator.snap(animator.playhead), animator.clip?.seconds ?? 0));
  else animator.play();
}

export function step(animator: Animator, direction: -1 | 1): void {
  animator.seek(stepFrom(animator.playhead, animator.stepSeconds, direction));
}
