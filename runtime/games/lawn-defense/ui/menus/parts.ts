import { html, nothing } from 'lit';
import { ArrowLeft, ArrowUp, FlaskConical } from 'lucide';
import { rowOf } from '../../../../content/catalog.ts';
import { iconButton } from '../../../../player/menus/menu-parts.ts';
import { icon } from '../../../../stage/icon.ts';
import { countOf } from '../../career/materials.ts';
import type { Resource } from '../../generated/types.ts';
import type { LawnString } from '../../string-ids.ts';
import { resourcePicture } from '../pictures.ts';
import type { Desk } from './desk.ts';

/** The resources that are kept as themselves. */
export function materialsOf({ content }: Desk): Resource[] {
  return [...content.resources.values()].filter(({ worth }) => !worth);
}

export function unseen(text: string): unknown {
  return html`<span class="unseen">${text}</span>`;
}

/** A material's picture with a figure. */
export function chip({ host, content }: Desk, item: string, figure: string, look = ''): unknown {
  const name = host.strings.text(rowOf(content.resources, item).name);
  return html`<li class="chip ${look}" title=${name}>
    ${resourcePicture(host, item)}${unseen(name)} <b>${figure}</b>
  </li>`;
}

export function readyBadge({ text }: Desk): unknown {
  return html`<span class="upgradable">${icon(ArrowUp)}${unseen(text('workshop.ready'))}</span>`;
}

export function workshopButton(desk: Desk, look = ''): unknown {
  return html`<button class="button to-workshop ${look}" @click=${() => desk.go({ inWorkshop: true })}>
    ${icon(FlaskConical)}<span class="label">${desk.text('workshop.title')}</span>
    ${desk.offers.length > 0 ? readyBadge(desk) : nothing}
  </button>`;
}

/** The frame of a place: its name, the purse, and the way back to the title. `data-first` takes the focus. */
export function placePage(
  desk: Desk,
  { look, title, tools }: { look: string; title: LawnString; tools?: unknown },
  body: unknown,
): unknown {
  const back = (): void => desk.go({ page: 'title', level: undefined });
  return barredPage(desk, { look, title: desk.text(title), back, tools }, body);
}

/** A page with a bar across its top, whose arrow and the Escape key lead back. */
export function barredPage(
  desk: Desk,
  { look, title, back, tools }: { look: string; title: string; back: () => void; tools?: unknown },
  body: unknown,
): unknown {
  const { host, profile, text } = desk;
  const onKey = (event: KeyboardEvent): void => {
    if (event.code !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) back();
  };
  const held = materialsOf(desk).map(({ id }) =>
    chip(desk, id, host.strings.figure(countOf(profile.materials, id))),
  );
  return html`<div class="page ${look}" tabindex="-1" @keydown=${onKey}>
    <div class="page-bar wood">
      ${iconButton(ArrowLeft, text('home.back'), back)}
      <h1>${title}</h1>
      <ul class="wallet well">
        ${held}
      </ul>
      ${tools}
    </div>
    ${body}
  </div>`;
}
