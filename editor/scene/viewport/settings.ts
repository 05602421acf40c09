// How every viewport works. The menus need it, so it must not import three.js.
import { childOf } from '../../../runtime/content/pointer.ts';
import { Signal } from '../../project/signal.ts';
import { readPreference, writePreference } from '../../shell/preferences.ts';

export type Mode = 'select' | 'move' | 'rotate' | 'scale';
export type Side = 'front' | 'back' | 'right' | 'left' | 'top' | 'bottom';
/** In units, degrees and shares of the size. */
export type SnapSteps = Record<Exclude<Mode, 'select'>, number>;

export interface Settings {
  mode: Mode;
  /** The id of a game's brush, which takes the place of the mode in scenes that have it. */
  brush: string | undefined;
  isLocal: boolean;
  snaps: boolean;
  steps: SnapSteps;
  /** By id, the overlays that have been switched. */
  overlays: Readonly<Record<string, boolean>>;
}

/** What actions ask of a viewport. */
export interface ViewportControls {
  readonly hasBrush: boolean;
  frameSelection(): void;
  lookFrom(side: Side | 'opposite'): void;
  toggleProjection(): void;
}

export const STEP_RANGE = { minimum: 0.001, maximum: 1000 };

export function readJsonPreference(key: string): unknown {
  try {
    return JSON.parse(readPreference(key) ?? '');
  } catch {
    return undefined;
  }
}

function keptStep(name: keyof SnapSteps, usual: number): number {
  const step = childOf(readJsonPreference('snap-steps'), name);
  return typeof step === 'number' && step >= STEP_RANGE.minimum && step <= STEP_RANGE.maximum ? step : usual;
}

export const settings: Readonly<Settings> = {
  mode: 'select',
  brush: undefined,
  isLocal: false,
  snaps: false,
  steps: { move: keptStep('move', 1), rotate: keptStep('rotate', 15), scale: keptStep('scale', 0.1) },
  overlays: {},
};

export const settingsChanged = new Signal();

export function changeSettings(changes: Partial<Settings>): void {
  Object.assign(settings, changes);
  if (changes.steps) writePreference('snap-steps', JSON.stringify(changes.steps));
  settingsChanged.emit();
}

export function isShown({ id, shownAtFirst = false }: { id: string; shownAtFirst?: boolean }): boolean {
  return settings.overlays[id] ?? shownAtFirst;
}

/** The viewports that are on screen, by file. */
export const shownViewports = new Map<string, ViewportControls>();
