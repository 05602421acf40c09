import { Memo } from '../../runtime/content/memo.ts';
import { messageOf } from '../../runtime/content/message-of.ts';
import { capitalised } from '../../runtime/content/wording.ts';
import './seed-gallery.ts';
import './seeds.css';
import { html, nothing } from 'lit';
import type { PropertyValues, TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { Columns2, Pin, TriangleAlert } from 'lucide';
import type { IconNode } from 'lucide';
import type { Figure } from '../analysis/seeds/seed-search.ts';
import { EditorElement } from '../shell/editor-element.ts';
import type { Source } from '../shell/editor-element.ts';
import { icon } from '../ui/icon.ts';
import { selectBox } from '../ui/select.ts';
import { counted } from '../ui/wording.ts';
import { browserPool } from '../workers/browser-pool.ts';
import { compareSeeds } from './compare-seeds.ts';
import { Explorer } from './explorer.ts';
import type { Findings } from './explorer.ts';
import { renderFilters } from './figure-filters.ts';
import { Pins } from './pins.ts';
import { renderAnswer, renderChoices } from './seed-bars.ts';
import { openIn3d, SEED_COMMANDS } from './seed-commands.ts';
import type { GalleryHost } from './seed-gallery.ts';
import { gamesWithMaps, readRange, seedsOf, sourceOf } from './seed-query.ts';
import type { SeedQuery } from './seed-query.ts';

const FIRST_RANGE = '1..1000';
const FIGURES_ON_A_TILE = 3;
const WEEKDAY = new Intl.DateTimeFormat('en', { weekday: 'long', timeZone: 'UTC' });

interface Deed {
  label: string;
  icon: IconNode;
  key: string;
  isOff?: boolean;
  isOn?: boolean;
  run(): unknown;
}

/** The Seeds panel. */
@customElement('seeds-view')
export class SeedsView extends EditorElement {
  @state() private query: SeedQuery = {
    game: '',
    set: 'range',
    range: readRange(FIRST_RANGE),
    conditions: [],
  };
  @state() private range = { text: FIRST_RANGE, fault: '' };
  @state() private chosen: string | undefined;
  /** The first of two seeds to compare. */
  @state() private held: string | undefined;
  #explorer: Explorer | undefined;
  #pins = new Pins('');
  #isBehind = false;
  #followed = new Memo<void>();

  protected override sources(): Source[] {
    return [this.editor.project.changed];
  }

  #ask(changes: Partial<SeedQuery>): void {
    this.query = { ...this.query, ...changes };
    this.chosen = undefined;
  }

  #chooseGame(game: string): void {
    this.#explorer?.measurement.cancel();
    this.#explorer = this.held = undefined;
    this.#followed = new Memo();
    this.#ask({ game, level: undefined, set: 'range', conditions: [], order: undefined });
  }

  #typeRange(text: string): void {
    try {
      this.#ask({ range: readRange(text) });
      this.range = { text, fault: '' };
    } catch (error) {
      this.range = { text, fault: messageOf(error) };
    }
  }

  /** Measures again when the content, the level or the seeds have changed. A hidden panel waits until it is shown. */
  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const { project, play, home } = this.editor;
    const games = gamesWithMaps(project);
    if (games[0] && !games.includes(this.query.game))
      this.#chooseGame(games.includes(play.gameId) ? play.gameId : games[0]);
    const sound = sourceOf(project, this.query);
    const source = sound ?? this.#explorer?.source;
    this.#isBehind = !sound;
    if (!source || !this.isConnected) return;
    const key = `seed-pins:${home.id}:${source.game.id}:${source.level}`;
    if (this.#pins.key !== key) this.#pins = new Pins(key);
    const { set, range } = this.query;
    const last = this.#explorer;
    this.#followed.of([source.catalog, source.level, set, range, this.#pins.seeds], () => {
      const seeds = seedsOf(this.query, this.#pins.seeds);
      if (last?.covers(source, seeds)) return;
      last?.measurement.cancel();
      this.#explorer = new Explorer(source, seeds);
      this.#explorer.measurement.changed.listen(() => this.requestUpdate());
      void this.#explorer.measure(browserPool);
    });
  }

  #compare(explorer: Explorer, findings: Findings, first: string, second: string): unknown {
    this.held = undefined;
    return (
      first !== second && compareSeeds(explorer.portraitOf(first), explorer.portraitOf(second), findings)
    );
  }

  #deedsFor(explorer: Explorer, findings: Findings, seed: string): Deed[] {
    const { editor, held } = this;
    const togglePin = (): void => {
      this.#pins.toggle(seed);
      this.requestUpdate();
    };
    return [
      { label: 'Pin', icon: Pin, key: 'p', isOn: this.#pins.seeds.includes(seed), run: togglePin },
      {
        label: held === undefined || held === seed ? 'Compare' : `Compare with ${held}`,
        icon: Columns2,
        key: 'c',
        isOn: held !== undefined,
        run: () => (held === undefined ? (this.held = seed) : this.#compare(explorer, findings, held, seed)),
      },
      ...SEED_COMMANDS.map((command) => ({
        ...command,
        isOff: command.enabled?.(explorer.source) === false,
        run: () => command.run(editor, explorer.source, seed),
      })),
    ];
  }

  #renderDeeds(seed: string, deeds: readonly Deed[]): TemplateResult {
    return html`<div class="seed-deeds" role="group" aria-label="The chosen seed">
      <span class="grow clip">
        <strong>Seed ${seed}</strong>
        <span class="muted" role="status">${this.held === seed ? 'Now choose the other seed.' : ''}</span>
      </span>
      ${deeds.map(
        (deed) =>
          html`<button
            class="button"
            title="${deed.label} (${capitalised(deed.key)} in the gallery)"
            aria-pressed=${deed.isOn ?? nothing}
            ?disabled=${deed.isOff}
            @click=${() => this.editor.attempt(() => deed.run())}
          >
            ${icon(deed.icon)}${deed.label}
          </button>`,
      )}
    </div>`;
  }

  /** What is sorted or searched by is never left off a tile. */
  #tileFigures({ figures }: Findings): Figure[] {
    const { order, conditions } = this.query;
    const asked = [order?.name, ...conditions.map(({ figure }) => figure.name)];
    const rank = ({ name }: Figure): number => Number(!asked.includes(name));
    return figures.toSorted((a, b) => rank(a) - rank(b)).slice(0, FIGURES_ON_A_TILE);
  }

  #renderMaps(explorer: Explorer, findings: Findings): TemplateResult {
    const { editor, query } = this;
    const { shown } = findings;
    const selected = shown.find((seed) => seed === this.chosen) ?? shown[0];
    const deeds = selected === undefined ? [] : this.#deedsFor(explorer, findings, selected);
    const host: GalleryHost = {
      seeds: shown,
      selected,
      pinned: this.#pins.seeds,
      figures: this.#tileFigures(findings),
      portraitOf: (seed) => explorer.portraitOf(seed),
      noteOn: (seed) =>
        query.set !== 'daily' ? '' : seed === explorer.seeds[0] ? 'Today' : WEEKDAY.format(new Date(seed)),
      select: (seed) => (this.chosen = seed),
      open: (seed) => openIn3d.run(editor, explorer.source, seed),
      compareWith: (seed) => this.#compare(explorer, findings, selected ?? seed, seed),
    };
    const onKey = (event: KeyboardEvent): void => {
      const deed = deeds.find(({ key }) => key.toLowerCase() === event.key.toLowerCase());
      if (!deed || deed.isOff || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      editor.attempt(() => deed.run());
    };
    const absence =
      explorer.seeds.length === 0
        ? 'No seed of this level is pinned. Choose one and press P.'
        : explorer.measurement.state === 'running'
          ? 'Searching…'
          : 'No map meets the conditions. Loosen one, or search more seeds.';
    // Another question starts at the top of its answer.
    const gallery = keyed(query, html`<seed-gallery .host=${host} @keydown=${onKey}></seed-gallery>`);
    return html`<div class="seed-body">
        ${selected === undefined ? html`<p class="empty">${absence}</p>` : gallery}
        ${renderFilters({ findings, conditions: query.conditions, change: (conditions) => this.#ask({ conditions }) })}
      </div>
      ${selected === undefined ? nothing : this.#renderDeeds(selected, deeds)}`;
  }

  #renderNotices({ failures }: Findings): unknown {
    const [failure] = failures;
    return [
      this.range.fault,
      this.#isBehind && 'These are the last maps without errors. Problems lists what to mend.',
      failure && `No map for ${counted(failures.length, 'seed')}. Seed ${failure.seed}: ${failure.message}`,
    ].map((text) =>
      text ? html`<p class="banner" role="alert">${icon(TriangleAlert)}${text}</p>` : nothing,
    );
  }

  protected override render(): TemplateResult {
    const { query } = this;
    const [explorer, games] = [this.#explorer, gamesWithMaps(this.editor.project)];
    if (games.length === 0) return html`<p class="empty">None of these games describes its maps.</p>`;
    const bars = explorer && {
      query,
      explorer,
      rangeText: this.range.text,
      findings: explorer.findings(query.conditions, query.order),
      ask: (changes: Partial<SeedQuery>) => this.#ask(changes),
      typeRange: (text: string) => this.#typeRange(text),
      resume: () => void explorer.measure(browserPool),
    };
    return html`<div class="seed-choices">
        ${selectBox('Game of the maps', games, query.game, (game) => this.#chooseGame(game))}
        ${bars && renderChoices(bars)}
      </div>
      ${
        bars
          ? html`${this.#renderNotices(bars.findings)}${renderAnswer(bars)}${this.#renderMaps(bars.explorer, bars.findings)}`
          : html`<p class="empty">This game's content has errors. Problems lists them.</p>`
      }`;
  }
}
