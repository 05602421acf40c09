import { matchKeyBindingPress, parseKeybinding } from 'tinykeys';
import type { Action } from './action.ts';
import type { Editor } from './editor.ts';

function isPressed(event: KeyboardEvent, { shortcuts = [] }: Action): boolean {
  // On a Cyrillic or Greek keyboard a shortcut's letter is meant by its place.
  const isLatin = /^[ -~]+$/.test(event.key);
  return shortcuts
    .map((shortcut) => (isLatin ? shortcut : shortcut.replace(/\+([A-Z])$/, '+Key$1')))
    .some((shortcut) => parseKeybinding(shortcut).every((press) => matchKeyBindingPress(event, press)));
}

/** Text boxes that write to the project mark themselves `data-settled` while they show just what it holds. */
function holdsTyping(target: Element): boolean {
  return (
    target.matches('input:not([type=checkbox], [type=color]), textarea') && !target.closest('[data-settled]')
  );
}

/** Runs the actions' shortcuts for keys pressed in a window: the editor's own, or the game's frame. */
export function listenForKeys(editor: Editor, source: Window): void {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing) return;
    // The frame's elements are no instances of this page's classes.
    const target = event.composedPath()[0] as Element;
    const isInReach = ({ scope }: Action): boolean =>
      !scope || (target.closest(`[data-scope="${scope}"]`) !== null && !target.matches('input, textarea'));
    const action = editor.actions.find((candidate) => isPressed(event, candidate) && isInReach(candidate));
    if (!action || (action.yieldsToTyping && holdsTyping(target))) return;
    // Even a disabled action keeps its key from the browser and from Monaco, whose undo must never run.
    event.preventDefault();
    event.stopPropagation();
    if (!document.querySelector('dialog[open]')) editor.run(action);
  };
  source.addEventListener('keydown', onKeyDown, { capture: true });
}
