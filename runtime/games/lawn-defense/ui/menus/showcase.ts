import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { createRef, ref } from 'lit/directives/ref.js';
import { Box3, Vector3 } from 'three';
import type { Placement } from '../../../../scene/placement.ts';
import { framed } from '../../view/framing.ts';
import type { Desk } from './desk.ts';
import './showcase.css';

/** Someone in the backdrop who speaks in a bubble, with the camera held on them in the room that a page leaves. */
export class Showcase {
  readonly #room = createRef<HTMLElement>();
  /** It has no start until the next frame gives it one. */
  #gesture: { clips: string[]; since?: number } = { clips: ['talk'] };

  /** Plays these clips once, and raises a cue. */
  perform({ menu, refresh }: Desk, cue: string, ...clips: string[]): void {
    this.#gesture = { clips };
    menu.session.parts.sound.hear({ type: cue });
    refresh();
  }

  /** `controls` lie over the room. */
  render(line: string, controls: unknown): unknown {
    return html`<div class="showcase">
      <div class="bubble paper" role="status">${keyed(line, html`<p>${line}</p>`)}</div>
      <div class="spot" ${ref(this.#room)}>${controls}</div>
    </div>`;
  }

  draw(desk: Desk, subject: Placement, seconds: number): void {
    const { reducedMotion, stage } = desk.host;
    subject.play('idle', reducedMotion ? 0 : seconds);
    const age = seconds - (this.#gesture.since ??= seconds);
    const model = stage.drawing.library?.model(subject.scene);
    for (const clip of reducedMotion ? [] : this.#gesture.clips)
      if (age < (model?.clipSeconds(clip) ?? 0)) subject.play(clip, age);
    this.#frame(desk, subject);
  }

  #frame({ host: { stage } }: Desk, subject: Placement): void {
    const room = this.#room.value;
    const page = room?.closest('.page')?.getBoundingClientRect();
    if (!room || !page) return;
    const marker = (node: string): Vector3 => stage.drawing.locate(subject, node, new Vector3());
    const corners = [marker('low'), marker('high')];
    const { top, right, bottom, left } = room.getBoundingClientRect();
    const insets = {
      top: top - page.top,
      right: page.right - right,
      bottom: page.bottom - bottom,
      left: left - page.left,
    };
    const middle = new Box3().setFromPoints(corners).getCenter(new Vector3());
    stage.camera.steer(framed(marker('eye'), middle, corners, stage.camera.size, insets));
    const speakerX = stage.camera.project(marker('speaker')).x - insets.left;
    room.parentElement?.style.setProperty('--speaker', `${Math.round(speakerX)}px`);
  }
}
