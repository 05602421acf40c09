import type { Layer } from '../../../../scene/layer.ts';
import { doChore } from '../../career/garden-chores.ts';
import type { Chore } from '../../career/garden-chores.ts';
import { gardenAt, gardenOf, isGrown, nth, plantIn } from '../../career/garden.ts';
import { countOf } from '../../career/materials.ts';
import type { GardenDocument, PottedPlant, Profile } from '../../generated/types.ts';
import { GardenView } from '../../view/garden-view.ts';
import type { PotSpot } from '../../view/garden-view.ts';
import { FieldRoom } from '../field-room.ts';
import type { Desk, Screen } from '../menus/desk.ts';
import { gardenPage, TROWEL } from './garden-page.ts';
import type { Hand } from './garden-page.ts';

const TICK_MILLISECONDS = 1000;
/** A tab that was hidden for this long gets a welcome too. */
const AWAY_MILLISECONDS = 300_000;

/**
 * It shows the stored garden as time has moved it on, and stores that only when there is a chore or a payment.
 * Every write starts from the save as it is stored, so a second tab neither loses nor doubles anything.
 */
class GardenScreen implements Screen {
  #desk: Desk;
  #view: GardenView;
  readonly #room: FieldRoom;
  readonly #timer: ReturnType<typeof setInterval>;
  readonly #openedAt: number;
  #fit: { key: string; view: GardenView; spots: PotSpot[] } | undefined;
  #hand: Hand;
  #watchedAt: number;
  /** After a write that failed, and was reported, only the player's next chore tries again. */
  #maySettle = true;

  constructor(desk: Desk) {
    this.#desk = desk;
    this.#openedAt = this.#watchedAt = desk.now();
    this.#view = new GardenView(desk.host.stage, gardenOf(desk.content));
    this.#room = new FieldRoom(desk.host);
    this.#hand = { tool: nth(this.#garden.tools, 0).id };
    this.#timer = setInterval(() => document.hidden || this.#tick(), TICK_MILLISECONDS);
    void this.#settleIfDue(true);
  }

  page(desk: Desk): unknown {
    this.#use(desk);
    return gardenPage(desk, {
      garden: this.#garden,
      profile: gardenAt(this.#garden, desk.profile, desk.now()),
      spots: this.#fit?.spots ?? [],
      hand: this.#hand,
      hold: (tool) => this.#show({ tool }),
      press: (pot, plant) => this.#press(pot, plant),
      work: (chore) => void this.#work(chore),
    });
  }

  draw(desk: Desk, live: Layer): void {
    this.#use(desk);
    const { host, content, profile } = desk;
    const [view, { insets }] = [this.#view, this.#room.layout];
    const key = JSON.stringify([insets, host.stage.camera.size]);
    if (this.#fit?.key !== key || this.#fit.view !== view) {
      this.#fit = { key, view, spots: view.fit(insets) };
      queueMicrotask(desk.refresh);
    }
    const plot = gardenAt(this.#garden, profile, desk.now()).garden;
    view.draw({ content, plot, live, seconds: this.#seconds, reducedMotion: host.reducedMotion });
  }

  close(): void {
    clearInterval(this.#timer);
  }

  get #garden(): GardenDocument {
    return this.#view.garden;
  }

  get #seconds(): number {
    return Math.abs(this.#desk.now() - this.#openedAt) / 1000;
  }

  #use(desk: Desk): void {
    this.#desk = desk;
    const garden = gardenOf(desk.content);
    if (garden !== this.#garden) this.#view = new GardenView(desk.host.stage, garden);
  }

  #show(hand: Hand): void {
    this.#hand = hand;
    this.#desk.refresh();
  }

  #hear(deed: string): void {
    this.#desk.menu.session.parts.sound.hear({ type: 'garden', deed });
  }

  #tick(): void {
    const now = this.#desk.now();
    void this.#settleIfDue(now - this.#watchedAt >= AWAY_MILLISECONDS);
    this.#watchedAt = now;
    this.#desk.refresh();
  }

  async #settleIfDue(isReturn: boolean): Promise<void> {
    const { profile, now, change } = this.#desk;
    const garden = this.#garden;
    const gain = (from: Profile, to: Profile): number =>
      countOf(to.materials, garden.coins.item) - countOf(from.materials, garden.coins.item);
    const isSetBack = profile.garden !== undefined && now() < profile.garden.clock.seenAt;
    const isDue = !profile.garden || isSetBack || gain(profile, gardenAt(garden, profile, now())) > 0;
    if (!isDue || !this.#maySettle) return;
    let coins = 0;
    this.#maySettle = false;
    this.#maySettle = await change((stored) => {
      const settled = gardenAt(garden, stored, now());
      coins = gain(stored, settled);
      return settled;
    });
    if (!this.#maySettle || coins === 0) return;
    this.#hear(isReturn ? 'return' : 'collect');
    if (isReturn) this.#show({ tool: this.#hand.tool, welcome: coins });
  }

  #press(pot: number, plant: PottedPlant | undefined): void {
    const { tool, doomed } = this.#hand;
    if (!plant) void this.#work({ type: 'sow', pot });
    else if (tool !== TROWEL) void this.#work({ type: 'care', pot, tool });
    else if (doomed === pot) void this.#work({ type: 'dig', pot });
    else this.#show({ tool, doomed: pot });
  }

  async #work(chore: Chore): Promise<void> {
    const { change, now } = this.#desk;
    const garden = this.#garden;
    const pot = 'pot' in chore ? chore.pot : -1;
    let grownTo: PottedPlant | undefined;
    const isDone = await change((stored) => {
      const result = doChore(garden, stored, chore, now());
      const [before, after] = [stored, result].map((it) =>
        'garden' in it && it.garden ? plantIn(it.garden, pot) : undefined,
      );
      grownTo = before && after && after.stage > before.stage ? after : undefined;
      return result;
    });
    this.#show({ tool: this.#hand.tool });
    if (!isDone) return this.#desk.menu.session.parts.sound.hear({ type: 'refusal' });
    this.#maySettle = true;
    const tool = chore.type === 'care' ? garden.tools.find(({ id }) => id === chore.tool) : undefined;
    this.#hear(tool?.id ?? chore.type);
    if (tool) this.#view.tend(pot, tool.effect, this.#seconds);
    if (chore.type === 'sow' || chore.type === 'dig') this.#view.tend(pot, garden.look.sown, this.#seconds);
    if (!grownTo) return;
    this.#view.tend(pot, garden.look.grown, this.#seconds);
    this.#hear(isGrown(garden, grownTo) ? 'bloom' : 'grow');
  }
}

export function open(desk: Desk): Screen {
  return new GardenScreen(desk);
}
