import type { ModeView } from './mode-view.ts';

const plain = (): ModeView => ({ draw() {} });

/** By a level's `mode`. */
const VIEWS = new Map<string, () => ModeView>([
  // The campaign draws nothing more.
  ['adventure', plain],
]);

export function makeModeView(mode: string): ModeView {
  return (VIEWS.get(mode) ?? plain)();
}
