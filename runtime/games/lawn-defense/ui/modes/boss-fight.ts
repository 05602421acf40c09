import { html } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import { fightOf, isRoundOn, roundsBeaten } from '../../rules/modes/boss-fight.ts';
import type { Controls } from '../controls.ts';
import { levelTitle, lookIn, textOf } from '../host.ts';
import { zombiePicture } from '../pictures.ts';
import type { ModeInterface } from './mode-interface.ts';

function countdown({ host, battle }: Controls): string {
  const round = roundsBeaten(battle) + 1;
  const rounds = battle.waves.rows.length;
  return isRoundOn(battle) || round > rounds
    ? textOf(host, 'fight.round', { round: Math.min(round, rounds), rounds })
    : textOf(host, 'fight.begins', { seconds: Math.max(0, Math.ceil(battle.state.nextWaveSeconds)) });
}

export const bossFight: ModeInterface = {
  gauge(controls) {
    const { host, battle } = controls;
    const beaten = roundsBeaten(battle);
    const { rows } = battle.waves;
    return html`<p><span>${levelTitle(host)}</span><b>${countdown(controls)}</b></p>
      <div
        class="rounds"
        role="progressbar"
        aria-label=${levelTitle(host)}
        aria-valuemax=${rows.length}
        aria-valuenow=${beaten}
      >
        ${rows.map(
          ({ groups }, index) =>
            html`<span class="well ${classMap({ beaten: index < beaten, next: index === beaten })}">
              ${[...new Set(groups.map(({ zombie }) => zombie))].map((zombie) => zombiePicture(host, zombie))}
            </span>`,
        )}
      </div>`;
  },
  banner({ host, battle }) {
    const { content, state } = battle;
    const name = fightOf(content, state.level)?.rounds[state.wave];
    const isDue = !isRoundOn(battle) && state.nextWaveSeconds <= lookIn(host).banners.roundSeconds;
    return name !== undefined && isDue ? host.strings.text(name) : undefined;
  },
};
