import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import type { IconNode } from 'lucide';
import { icon } from '../ui/icon.ts';
import type { MenuItem } from '../ui/menu.ts';
import type { Editor } from './editor.ts';

/** One thing that a designer can do. Menus, toolbars, the palette and the keys all show and run this object. */
export interface Action {
  id: string;
  label: string;
  icon?: IconNode;
  /** As tinykeys writes them. A second one stands in where a browser owns the first. */
  shortcuts?: readonly string[];
  /** Its keys work only while the focus is inside an element with this `data-scope`. */
  scope?: 'table' | 'files' | 'scene' | 'animation';
  /** Its keys belong to a text box for as long as that holds typing which is not yet an edit. */
  yieldsToTyping?: boolean;
  enabled?(editor: Editor): boolean;
  /** For a switch. */
  isOn?(editor: Editor): boolean;
  run(editor: Editor): unknown;
}

/** Sent to the focused text box before an action runs, so that what it holds is saved or played too. */
export const SETTLE_EVENT = 'settle';

const IS_MAC = /Mac|iPhone|iPad/.test(navigator.platform);
const KEY_NAMES: Record<string, string> = {
  $mod: IS_MAC ? '⌘' : 'Ctrl',
  Alt: IS_MAC ? '⌥' : 'Alt',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Slash: '/',
  Period: '.',
  Comma: ',',
  Equal: '=',
  Minus: '-',
  BracketLeft: '[',
  BracketRight: ']',
};

export function keysLabel(shortcut: string): string {
  return shortcut
    .split('+')
    .map((key) => KEY_NAMES[key] ?? key.replace(/^(Key|Digit)/, ''))
    .join('+');
}

export function shortcutsLabel({ shortcuts = [] }: Action): string {
  return shortcuts.map(keysLabel).join(' or ');
}

export function isEnabled(editor: Editor, action: Action): boolean {
  return action.enabled?.(editor) ?? true;
}

export function menuItems(editor: Editor, groups: readonly (readonly Action[])[]): MenuItem[][] {
  return groups.map((group) =>
    group.map((action) => ({
      label: action.label,
      icon: action.icon,
      keys: keysLabel(action.shortcuts?.[0] ?? ''),
      disabled: !isEnabled(editor, action),
      run: () => editor.run(action),
    })),
  );
}

/** An icon alone, or with `text` a button that says what it does. */
export function actionButton(editor: Editor, action: Action, text?: string): TemplateResult {
  const keys = shortcutsLabel(action);
  return html`<button
    type="button"
    class=${text ? 'button' : 'icon-button'}
    data-action=${action.id}
    aria-label=${text ? nothing : action.label}
    title=${keys ? `${action.label} (${keys})` : action.label}
    aria-pressed=${action.isOn?.(editor) ?? nothing}
    ?disabled=${!isEnabled(editor, action)}
    @click=${() => editor.run(action)}
  >
    ${action.icon && icon(action.icon)}${text}
  </button>`;
}
