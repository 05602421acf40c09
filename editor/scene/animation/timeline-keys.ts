// The keys that belong to the ruler and the tracks as controls. Each function tells whether it took the key.
import { indexAfterKey } from '../../ui/list-keys.ts';
import type { Animator } from './animator.ts';
import { step, togglePlay } from './clip-commands.ts';
import { chosenNames, keyName } from './tracks.ts';

type Press = Pick<KeyboardEvent, 'key' | 'shiftKey'>;

const DIRECTIONS: Record<string, -1 | 1 | undefined> = { ArrowLeft: -1, ArrowRight: 1 };

function onSharedKey(animator: Animator, { key }: Press): boolean {
  if (key === ' ') togglePlay(animator);
  else if (key === 'Home') animator.seek(0);
  else if (key === 'End') animator.seek(animator.clip?.seconds ?? 0);
  else return false;
  return true;
}

export function onRulerKey(animator: Animator, press: Press): boolean {
  const direction = DIRECTIONS[press.key];
  if (direction) step(animator, direction);
  return direction !== undefined || onSharedKey(animator, press);
}

/** Takes the playhead to the current track's next key. One that it already stands on is chosen first. */
function goToKey(animator: Animator, direction: -1 | 1, isAdding: boolean): void {
  const { tracks, row, playhead } = animator;
  const keys = tracks[row]?.keys ?? [];
  const ahead = [...keys.entries()].filter(([, { time }]) => (time - playhead) * direction >= 0);
  if (direction < 0) ahead.reverse();
  const passed = ahead.findLastIndex(([, key]) => key.isChosen && key.time === playhead);
  const [index, key] = ahead[passed + 1] ?? [];
  if (index === undefined || !key) return;
  animator.choose([...(isAdding ? chosenNames(tracks) : []), keyName(row, keys, index)]);
  animator.seek(key.time);
}

export function onTrackKey(animator: Animator, press: Press): boolean {
  const direction = DIRECTIONS[press.key];
  if (direction) goToKey(animator, direction, press.shiftKey);
  if (direction || onSharedKey(animator, press)) return true;
  const row = indexAfterKey(press.key, animator.row, animator.tracks.length);
  if (row !== undefined) animator.adjust({ row });
  return row !== undefined;
}
