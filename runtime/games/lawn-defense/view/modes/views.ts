import { BowlingView } from './bowling-view.ts';
import { IZombieView } from './i-zombie-view.ts';
import type { ModeView } from './mode-view.ts';
import { roguelikeView } from './roguelike.ts';

const plain = (): ModeView => ({ draw() {} });

/** By a level's `mode`. */
const VIEWS = new Map<string, () => ModeView>([
  // The campaign draws nothing more.
  ['adventure', plain],
  ['roguelike', roguelikeView],
  ['bowling', () => new BowlingView()],
  ['i-zombie', () => new IZombieView()],
]);

export function makeModeView(mode: string): ModeView {
  return (VIEWS.get(mode) ?? plain)();
}
