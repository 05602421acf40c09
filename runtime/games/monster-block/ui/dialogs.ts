import { html, nothing } from 'lit';
import { House, Image, Play, RotateCcw, Share2, Swords, Trophy } from 'lucide';
import type { Menu } from '../../../player/menus/menu.ts';
import { button, linkField, toolRow, videoButton } from '../../../player/menus/menu-parts.ts';
import { icon } from '../../../stage/icon.ts';
import { characterOf, portraitOf, textOf } from './host.ts';
import type { MonsterHost } from './host.ts';
import { drawScoreCard } from './score-card.ts';
import { Sponsor } from './sponsor.ts';
import { summaryOf } from './summary.ts';

export function pauseScreen(host: MonsterHost, menu: Menu): unknown {
  return html`<div class="columns">
    <div>
      <h1>${menu.text('pause.title')}</h1>
      ${new Sponsor(host, menu).card()}
    </div>
    <div>
      <button class="button outlined" data-first @click=${menu.resume}>
        ${icon(Play)}${menu.text('pause.resume')}
      </button>
      <div class="pair">
        ${button(RotateCcw, textOf(host, 'menu.retry'), menu.retry)}
        ${button(House, textOf(host, 'menu.home'), menu.goHome)}
      </div>
      ${toolRow(menu)}
    </div>
  </div>`;
}

function verdict(host: MonsterHost): unknown {
  const { beat, strings } = host;
  if (beat === undefined) return nothing;
  const lead = host.run.state.score - beat;
  const id = lead > 0 ? 'result.beaten' : lead < 0 ? 'result.short' : 'result.tied';
  return html`<p class="target">
    ${icon(Swords)} ${textOf(host, id, { score: strings.figure(beat), gap: strings.figure(Math.abs(lead)) })}
  </p>`;
}

function best(host: MonsterHost, menu: Menu): unknown {
  if (!menu.best) return nothing;
  const text = menu.page?.isRecord
    ? menu.text('result.record')
    : `${menu.text('result.best')} ${host.strings.figure(menu.best)}`;
  return html`<p class="target best">${icon(Trophy)} ${text}</p>`;
}

export function resultScreen(host: MonsterHost, menu: Menu): unknown {
  const { heading, title, score, figures } = summaryOf(host);
  const fileName = `monster-block-${host.run.state.score}`;
  const saveCard = async (): Promise<void> =>
    menu.export('card', `${fileName}.png`, await drawScoreCard(host));
  const challenge = (): Promise<void> => menu.challenge(textOf(host, 'result.boast', { score }));
  return html`<div class="columns">
    <div class="summary">
      <img alt="" src=${portraitOf(host, characterOf(host))} />
      <h1>${heading}</h1>
      <p class="final">${score}</p>
      <p class="joke">${title}</p>
      <dl>
        ${figures.map(
          ([label, value]) =>
            html`<div>
              <dt>${label}</dt>
              <dd>${value}</dd>
            </div>`,
        )}
      </dl>
      ${verdict(host)} ${best(host, menu)}
    </div>
    <div>
      <div class="pair">
        ${button(RotateCcw, textOf(host, 'menu.retry'), menu.retry, 'primary')}
        ${button(House, textOf(host, 'menu.home'), menu.goHome)}
      </div>
      ${menu.page ? button(Share2, textOf(host, 'result.challenge'), challenge, 'outlined') : nothing}
      ${linkField(menu)}
      <div class="pair">
        ${button(Image, textOf(host, 'result.card'), saveCard)} ${videoButton(menu, fileName)}
      </div>
      ${new Sponsor(host, menu).createButton('result_create')} ${toolRow(menu)}
    </div>
  </div>`;
}
