import { html, nothing } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import type { IconNode } from 'lucide';
import { rowOf } from '../../../content/catalog.ts';
import { clamp } from '../../../sim/portable-math.ts';
import { icon } from '../../../stage/icon.ts';
import type { Controls } from './controls.ts';

/** A bar, or with `look` another shape that fills to `--share`. */
export function gauge(label: string, share: number, color?: string, look = 'gauge'): unknown {
  const percent = Math.round(100 * clamp(share || 0, 0, 1));
  return html`<span
    class=${look}
    role="meter"
    aria-label=${label}
    aria-valuenow=${percent}
    style=${styleMap({ '--fill': color, '--share': `${percent}%` })}
    ><i></i
  ></span>`;
}

/** An icon that says something by itself. */
export function badge(shape: IconNode, label: string, look = ''): unknown {
  return html`<span class="badge ${look}" role="img" aria-label=${label} title=${label}
    >${icon(shape)}</span
  >`;
}

export function towerName({ host, content }: Controls, type: string): string {
  return host.strings.text(rowOf(content.towers, type).name);
}

/** A tower's picture, which is the same at every level so that it is known at a glance, with its level if that is above the first. */
export function towerPicture(controls: Controls, type: string, level = 1): unknown {
  const { scene } = rowOf(controls.content.towers, type);
  const name = towerName(controls, type);
  return html`<span class="portrait" title=${name}
    ><img
      alt=${name}
      src=${controls.host.stage.picture(scene, { level: 1 })}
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
function figure({ host }: Controls, value: number): string {
  const { language } = host.strings;
  const format =
    formats.get(language) ??
    new Intl.NumberFormat(language, { notation: 'compact', maximumSignificantDigits: 3 });
  formats.set(language, format);
  return format.format(value < 1 ? Number(value.toPrecision(2)) : value);
}

/** A gauge's figure, for those who have turned numbers on. */
export function digits(controls: Controls, value: number, unit = ''): unknown {
  return controls.showsNumbers ? html`<b class="digits">${figure(controls, value)}${unit}</b>` : nothing;
}
