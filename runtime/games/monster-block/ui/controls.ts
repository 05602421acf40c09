import { Vector3 } from 'three';
import type { MonsterHost } from './host.ts';

/** A thumb never rests, and each change of direction is a line of the replay. */
const DIRECTION_STEPS = 20;
const HELD_ACTIONS = ['up', 'down', 'left', 'right', 'claw'];

const right = new Vector3();

function rounded(value: number): number {
  // Adding 0 turns -0, which JSON cannot hold, into 0.
  return Math.round(value * DIRECTION_STEPS) / DIRECTION_STEPS + 0;
}

/** Turns keys, buttons and the joystick into commands. */
export class Controls {
  #sent = { x: 0, z: 0, claw: false };

  constructor(private readonly host: MonsterHost) {}

  press(action: string, repeats: boolean): boolean {
    if (action !== 'grab' && action !== 'stomp') return HELD_ACTIONS.includes(action);
    if (!repeats) this.host.send({ type: action });
    return true;
  }

  takeOver(): void {
    const { monster, claw } = this.host.run.state;
    this.#sent = { ...monster.move, claw: claw.held };
    this.follow();
  }

  /** Sends whatever differs between what is held and what the monster was last told. */
  follow(): void {
    const { host } = this;
    if (host.run.state.phase !== 'playing') return;
    const [{ x, z }, claw] = [this.#direction(), host.input.isHeld('claw')];
    if (x !== this.#sent.x || z !== this.#sent.z) host.send({ type: 'move', x, z });
    if (claw !== this.#sent.claw) host.send({ type: 'claw', held: claw });
    this.#sent = { x, z, claw };
  }

  /** Up is away from the camera. */
  #direction(): { x: number; z: number } {
    const { input, stage } = this.host;
    const axis = (less: string, more: string): number =>
      Number(input.isHeld(more)) - Number(input.isHeld(less));
    const across = axis('left', 'right') + input.stick.x;
    const away = axis('down', 'up') + input.stick.y;
    const cap = Math.max(1, Math.hypot(across, away));
    right.setFromMatrixColumn(stage.camera.active.matrixWorld, 0).setY(0).normalize();
    return {
      x: rounded((right.x * across + right.z * away) / cap),
      z: rounded((right.z * across - right.x * away) / cap),
    };
  }
}
