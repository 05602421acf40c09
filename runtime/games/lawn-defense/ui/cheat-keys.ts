import { activeCheats, cheatsOf, isOn, toggleCheat, wordBegun } from '../career/cheats.ts';
import type { Cheat } from '../generated/types.ts';
import { textOf } from './host.ts';
import type { LawnHost } from './host.ts';
import { changeProfile, profileOf } from './menus/profile.ts';

/** Two letters may be play: D and then A move the cursor. From this many on, they are a word. */
const SURE_LETTERS = 3;

/** Switches a cheat on or off, and says which. */
export async function switchCheat(host: LawnHost, { id, name }: Cheat): Promise<void> {
  if (!(await changeProfile(host, (profile) => toggleCheat(profile, id)))) return;
  host.menu.session.parts.sound.hear({ type: 'cheat' });
  const news = isOn(profileOf(host), id) ? 'cheats.on' : 'cheats.off';
  host.say(textOf(host, news, { name: host.strings.text(name) }));
  host.redraw();
}

/** Listens for the cheats' words on every screen, ahead of the battle's own keys. */
export class CheatKeys {
  #typed = '';
  /** The clock as it was before each of the last few letters, the oldest first. */
  #clocks: { paused: boolean; speed: number }[] = [];
  #known: { save: unknown; content: unknown; active: Cheat[] } | undefined;

  constructor(private readonly host: LawnHost) {
    const options = { capture: true, signal: host.signal };
    window.addEventListener('keydown', (event) => this.#onKey(event), options);
    window.addEventListener('pointerdown', () => (this.#typed = ''), options);
  }

  /** Asked on every frame, and worked out only when the save or the content changes. */
  get active(): readonly Cheat[] {
    const { host } = this;
    const [save, content] = [host.menu.page?.progress.save, host.run.content] as const;
    if (this.#known?.content !== content || this.#known.save !== save)
      this.#known = { save, content, active: activeCheats(content, profileOf(host)) };
    return this.#known.active;
  }

  #onKey(event: KeyboardEvent): void {
    if (event.repeat || event.key === 'Shift') return;
    const { host } = this;
    const letter = /^Key([A-Z])$/.exec(event.code)?.[1]?.toLowerCase();
    const isElsewhere =
      event.target instanceof HTMLInputElement || event.ctrlKey || event.metaKey || event.altKey;
    const cheats = cheatsOf(host.run.content);
    this.#typed = letter === undefined || isElsewhere ? '' : wordBegun(cheats, this.#typed + letter);
    this.#clocks = [...this.#clocks, { paused: host.clock.paused, speed: host.clock.speed }].slice(
      -SURE_LETTERS,
    );
    if (this.#typed.length < SURE_LETTERS) return;

    event.preventDefault();
    event.stopImmediatePropagation();
    if (this.#typed.length === SURE_LETTERS) this.#restoreClock();
    const cheat = cheats.find(({ word }) => word === this.#typed);
    if (!cheat) return;
    this.#typed = '';
    void switchCheat(host, cheat);
  }

  /** The P of a word has paused the battle, and the F has doubled its speed. */
  #restoreClock(): void {
    const { clock } = this.host;
    const [before = clock] = this.#clocks;
    if (before.speed !== clock.speed) clock.setSpeed(before.speed);
    if (before.paused !== clock.paused) clock.setPaused(before.paused);
  }
}
