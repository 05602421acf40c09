import nipplejs from 'nipplejs';
import { claimTouches } from './gestures.ts';
import type { HeldInput } from './held-input.ts';

const STICK_PIXELS = 112;
/** As shares of the stick's reach: a resting thumb moves nothing, and full speed needs no stretching. */
const TILT = { least: 0.12, full: 0.6 };

/** A joystick that appears wherever a thumb lands in the zone. */
export function attachJoystick(zone: HTMLElement, input: HeldInput, signal: AbortSignal): void {
  claimTouches(zone, signal);
  const joystick = nipplejs.create({
    zone,
    size: STICK_PIXELS,
    color: { front: 'var(--text)', back: 'var(--raised)' },
    restOpacity: 0.8,
    fadeTime: 0,
  });
  joystick.on('move', ({ data: { vector } }) => {
    const tilt = Math.hypot(vector.x, vector.y);
    const gain = tilt < TILT.least ? 0 : Math.min(1, tilt / TILT.full) / tilt;
    input.tilt(vector.x * gain, vector.y * gain);
  });
  joystick.on('end', () => input.tilt(0, 0));
  signal.addEventListener('abort', () => joystick.destroy());
}

/** For a button's `pointerdown`: holds an action until that finger lifts, whatever the others do. */
export function holdWhilePressed(
  input: HeldInput,
  action: string,
  { currentTarget, pointerId }: PointerEvent,
): void {
  if (!(currentTarget instanceof HTMLElement)) return;
  input.hold(pointerId, action);
  currentTarget.setPointerCapture(pointerId);
  currentTarget.onlostpointercapture = (event) => input.release(event.pointerId);
}
