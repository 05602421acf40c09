const QUIET_MS = 300;

let busyUntil = 0;

function onInput(event: Event): void {
  const isHover = event instanceof PointerEvent && event.buttons === 0;
  if (!isHover) busyUntil = performance.now() + QUIET_MS;
}

for (const type of ['keydown', 'input', 'pointermove'])
  window.addEventListener(type, onInput, { capture: true, passive: true });

/** Resolves in a task of its own, once the designer has not typed or dragged for a moment. */
export async function lull(): Promise<void> {
  do await new Promise((resolve) => setTimeout(resolve, busyUntil - performance.now()));
  while (performance.now() < busyUntil);
}
