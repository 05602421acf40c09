const PAGE_ROWS = 10;

/** Where a key takes the cursor in a list, or undefined for a key that does not move it. */
export function indexAfterKey(key: string, index: number, count: number): number | undefined {
  const targets: Record<string, number | undefined> = {
    ArrowDown: index + 1,
    ArrowUp: index - 1,
    PageDown: index + PAGE_ROWS,
    PageUp: index - PAGE_ROWS,
    Home: 0,
    End: count - 1,
  };
  const target = targets[key];
  return target === undefined ? undefined : Math.max(0, Math.min(count - 1, target));
}

/** A keydown listener that moves the focus among the buttons inside its element. */
export function moveAmongButtons(event: KeyboardEvent): void {
  if (!(event.currentTarget instanceof Element)) return;
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>('button:enabled')];
  const current = buttons.findIndex((button) => button === event.target);
  const next = indexAfterKey(event.key, current, buttons.length);
  if (next === undefined) return;
  event.preventDefault();
  buttons[next]?.focus();
}
