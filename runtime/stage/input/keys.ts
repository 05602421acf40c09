import type { Binding } from '../../content/generated/types.ts';

type KeyPress = Pick<KeyboardEvent, 'code' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>;

/** The actions that content binds to a key, in its order. Keys go by position, whatever the layout prints on them. */
export function actionsFor(bindings: readonly Binding[], press: KeyPress): string[] {
  if (press.ctrlKey || press.metaKey || press.altKey) return [];
  const boundTo = (key: string): string[] =>
    bindings.filter(({ keys }) => keys.includes(key)).map(({ action }) => action);
  const shifted = press.shiftKey ? boundTo(`Shift+${press.code}`) : [];
  return shifted.length > 0 ? shifted : boundTo(press.code);
}

export function keyLabel(bindings: readonly Binding[], action: string): string | undefined {
  return bindings.find((binding) => binding.action === action)?.keys[0]?.replace(/Key|Digit/, '');
}

/** True when the focused control has its own use for this key. */
export function isForControl({ target, code }: KeyboardEvent): boolean {
  const activates = ['Enter', 'NumpadEnter', 'Space'].includes(code);
  return activates && target instanceof Element && target.closest('button, a, input') !== null;
}
