import { html, nothing } from 'lit';
import { FlaskConical, House, Palette, Pause, Play, RotateCcw } from 'lucide';
import type { IconNode } from 'lucide';
import type { Menu } from '../../../player/menus/menu.ts';
import { button, iconButton, toolRow } from '../../../player/menus/menu-parts.ts';
import { bookmark } from '../rules/rules.ts';
import type { LawnString } from '../string-ids.ts';
import { levelTitle, textOf } from './host.ts';
import type { LawnHost } from './host.ts';
import { wearNextSkin } from './skins/choice.ts';

const FAST = 2;

/** Where the ways out of a battle lead. */
export interface Ways {
  restart(): void;
  workshop(): void;
  menu(): void;
}

const ICONS: [keyof Ways, IconNode][] = [
  ['restart', RotateCcw],
  ['workshop', FlaskConical],
  ['menu', House],
];

export function toggleSpeed({ clock }: LawnHost): void {
  clock.setSpeed(clock.speed === 1 ? FAST : 1);
}

/** The toolbar, and the pause screen that it opens. */
export class Toolbar {
  /** The way out that was pressed, while the player is asked whether it was meant. */
  #asked: keyof Ways | undefined;

  constructor(
    private readonly host: LawnHost,
    private readonly ways: Ways,
  ) {}

  render(): unknown {
    const { host } = this;
    if (!host.clock.paused) this.#asked = undefined;
    const speed = textOf(host, 'toolbar.speed');
    return html`<div class="toolbar" role="group" aria-label=${textOf(host, 'toolbar.title')}>
      ${iconButton(Pause, textOf(host, 'toolbar.pause'), () => host.clock.setPaused(!host.clock.paused))}
      <button
        class="button square speed"
        aria-label=${speed}
        title=${speed}
        aria-pressed=${host.clock.speed > 1}
        @click=${() => toggleSpeed(host)}
      >
        ×${host.clock.speed}
      </button>
      ${this.#skinButton()}
      ${ICONS.map(([way, shape]) => iconButton(shape, textOf(host, `toolbar.${way}`), () => this.#leave(way)))}
    </div>`;
  }

  pauseScreen(menu: Menu): unknown {
    const { host } = this;
    const exits = ICONS.filter(([way]) => way === (this.#asked ?? way)).map(([way, shape]) =>
      button(shape, textOf(host, `toolbar.${way}`), () => this.ways[way]()),
    );
    const [title, resume] = this.#asked
      ? [textOf(host, 'toolbar.sure'), textOf(host, 'toolbar.stay')]
      : [menu.text('pause.title'), menu.text('pause.resume')];
    return html`<div class="pause">
      <h1>${title}</h1>
      <p class="seed">${levelTitle(host)}</p>
      <div class="choices">${button(Play, resume, menu.resume, 'primary')} ${exits}</div>
      ${this.#asked ? [] : [toolRow(menu), this.#keys()]}
    </div>`;
  }

  #skinButton(): unknown {
    const { host } = this;
    const { skin } = host.stage;
    if (!skin) return nothing;
    const label = textOf(host, 'toolbar.skin', { name: host.strings.text(skin.name) });
    return iconButton(Palette, label, () => wearNextSkin(host));
  }

  #keys(): unknown {
    const { host } = this;
    const lines: [LawnString, string[]][] = [
      ['keys.cards', host.run.state.cards.map((_, slot) => `card-${slot + 1}`)],
      ['hud.shovel', ['shovel']],
      ['keys.cursor', ['cursor-up', 'cursor-left', 'cursor-down', 'cursor-right']],
      ['keys.use', ['use']],
      ['keys.collect', ['collect']],
      ['toolbar.speed', ['speed']],
    ];
    return html`<dl class="keys">
      ${lines.map(
        ([label, actions]) =>
          html`<dt>${textOf(host, label)}</dt>
            <dd>
              ${actions.flatMap((action) => host.keyFor(action) ?? []).map((key) => html`<kbd>${key}</kbd>`)}
            </dd>`,
      )}
    </dl>`;
  }

  /** A stray tap must not cost a garden. The editor's preview has no pause screen to ask on. */
  #leave(way: keyof Ways): void {
    const { run, menu, clock } = this.host;
    const isKept = way === 'menu' && bookmark(run.content, run.state) !== undefined;
    if (way === 'workshop' || isKept || !run.state.tally.planted || !menu.page) return this.ways[way]();
    this.#asked = way;
    clock.setPaused(true);
  }
}
