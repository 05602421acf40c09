import { html, nothing } from 'lit';
import { CarFront, Footprints, HandFist } from 'lucide';
import { textOf } from './host.ts';
import type { MonsterHost } from './host.ts';

/** What the monster can do besides walk, in the order that help and buttons show them. */
export const ACTIONS = [
  { id: 'claw', shape: HandFist },
  { id: 'grab', shape: CarFront },
  { id: 'stomp', shape: Footprints },
] as const;

export function keyCap(host: MonsterHost, action: string): unknown {
  const key = host.keyFor(action);
  return key === undefined ? nothing : html`<kbd>${key === 'Space' ? textOf(host, 'key.space') : key}</kbd>`;
}
