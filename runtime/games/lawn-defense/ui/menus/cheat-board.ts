import { html } from 'lit';
import { showNotice } from '../../../../player/notices.ts';
import { cheatCalled, cheatsOf, isKnown, isOn } from '../../career/cheats.ts';
import type { Cheat } from '../../generated/types.ts';
import { switchCheat } from '../cheat-keys.ts';
import { picture } from '../pictures.ts';
import type { Desk } from './desk.ts';
import { unseen } from './parts.ts';

/** Far enough into a clip `play` that what it shows has come up. */
const PICTURE_CLIPS = { play: 2 };

function cheatSwitch({ host, content, profile, text }: Desk, cheat: Cheat): unknown {
  const shown = picture(host, cheat.picture, PICTURE_CLIPS);
  if (!isKnown(content, profile, cheat.id))
    return html`<li class="unknown">
      ${shown}<span aria-hidden="true">?</span>${unseen(text('cheats.unknown'))}
    </li>`;
  return html`<li>
    <button
      class="button"
      title=${host.strings.text(cheat.name)}
      aria-pressed=${isOn(profile, cheat.id) ? 'true' : 'false'}
      @click=${() => switchCheat(host, cheat)}
    >
      ${shown}<span lang="en">${cheat.word}</span>
    </button>
  </li>`;
}

function whisper({ host, content, text }: Desk, event: SubmitEvent): void {
  event.preventDefault();
  const field = event.target instanceof Element ? event.target.querySelector('input') : null;
  if (!field) return;
  const cheat = cheatCalled(content, field.value);
  if (!cheat) return void showNotice(text('refusal.no-such-word', { word: field.value.trim() }));
  field.value = '';
  void switchCheat(host, cheat);
}

/** A switch for each cheat that is known, and a field for a word that a player with no keyboard has heard of. */
export function cheatBoard(desk: Desk): unknown {
  const { content, text } = desk;
  return html`<section class="cheats paper">
    <h2>${text('cheats.title')}</h2>
    <p class="note">${text('cheats.about')}</p>
    <ul>
      ${cheatsOf(content).map((cheat) => cheatSwitch(desk, cheat))}
    </ul>
    <form @submit=${(event: SubmitEvent) => whisper(desk, event)}>
      <input
        required
        maxlength="40"
        autocomplete="off"
        autocapitalize="none"
        spellcheck="false"
        aria-label=${text('cheats.word')}
        placeholder=${text('cheats.word')}
      />
      <button class="button">${text('cheats.say')}</button>
    </form>
  </section>`;
}
