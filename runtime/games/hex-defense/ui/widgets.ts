import { html, nothing } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { rowOf } from '../../../content/catalog.ts';
import { clamp } from '../../../sim/portable-math.ts';
import type { Controls } from './controls.ts';

export function gauge(label: string, share: number, color?: string): unknown {
  const percent = Math.round(100 * clamp(share || 0, 0, 1));
  return html`<span
    class="gauge"
    role="meter"
    aria-label=${label}
    aria-valuenow=${percent}
    style=${styleMap({ '--fill': color })}
    ><i style=${styleMap({ width: `${percent}%` })}></i
  ></span>`;
}

export function towerName({ host, content }: Controls, type: string): string {
  return host.strings.text(rowOf(content.towers, type).name);
}

/** A tower's picture, with its level if that is above the first. */
export function towerPicture(controls: Controls, type: string, level = 1): unknown {
  const { scene } = rowOf(controls.content.towers, type);
  const name = towerName(controls, type);
  return html`<span class="portrait" title=${name}
    ><img
      alt=${name}
      src=${controls.host.stage.picture(scene)}
    />${level > 1 ? html`<b>${level}</b>` : nothing}</span
  >`;
}

export function enemyPicture({ host, content }: Controls, type: string): unknown {
  const { scene, name } = rowOf(content.enemies, type);
  const label = host.strings.text(name);
  return html`<span class="portrait" title=${label}
    ><img alt=${label} src=${host.stage.picture(scene)}
  /></span>`;
}

const formats = new Map<string, Intl.NumberFormat>();

/** Three digits at most, which is all that a glance takes in. */
export function figure({ host }: Controls, value: number): string {
  const { language } = host.strings;
  const format =
    formats.get(language) ??
    new Intl.NumberFormat(language, { notation: 'compact', maximumSignificantDigits: 3 });
  formats.set(language, format);
  return format.format(value);
}
