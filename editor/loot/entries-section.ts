// A table's entries as lines to edit, with the tables that they roll unfolding beneath them.
import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { Hash, Plus, X } from 'lucide';
import type { DeadEntry } from '../analysis/loot/odds-faults.ts';
import { chanceText } from '../analysis/loot/odds-wording.ts';
import { entryShares } from '../analysis/loot/odds.ts';
import { problemLines } from '../inspector/field-parts.ts';
import { widgetFor } from '../inspector/widgets.ts';
import { Field } from '../project/edits/field.ts';
import { targetOf, usesOf } from '../project/references.ts';
import { dragToReorder } from '../ui/drag.ts';
import { gripButton } from '../ui/grip.ts';
import { icon, iconButton } from '../ui/icon.ts';
import { showMenu } from '../ui/menu.ts';
import { anchorOf } from '../ui/place-popup.ts';
import { counted } from '../ui/wording.ts';
import { chooseDrop, entryItems, onEntryKey, rearrange } from './entry-commands.ts';
import { addEntry, changeDrop, dropOf, numberIn, totalWeight } from './entry-edits.ts';
import { dropLabel, dropName, shortened, twisty } from './loot-context.ts';
import type { LootContext } from './loot-context.ts';
import './odds-bar.ts';
import './entries.css';

/** One table on show: the chosen one, or one that is unfolded inside it. */
interface Branch {
  table: Field;
  /** The ids of the tables that lead here, ending in its own. */
  trail: string[];
  /** Tells apart two unfoldings of one table. */
  key: string;
  dead: readonly DeadEntry[];
}

const PICKS = { one: 'Pick one', each: 'Try each' };

/** Unfolds the counts and levels in place of the bars, where there is no room for both. */
const FIGURES = 'counts and levels';

const triesEach = (table: Field): boolean => table.child('pick').value === 'each';

function box({ editor }: LootContext, field: Field, owner: string, kind: string): TemplateResult {
  return html`<span class="part ${kind} ${field.isChanged ? 'changed' : ''}"
    >${widgetFor(field)?.control(field, { editor, label: `${field.title} of ${owner}` })}</span
  >`;
}

/** What the boxes say that a narrow view has no room for. */
function remarkOn(entry: Field, isWeighed: boolean): string {
  const [count, most, chance] = ['count', 'countMax', 'chance'].map((key) => entry.child(key).value);
  const range = [count, most].filter((each) => typeof each === 'number').join('–');
  const hasChance = isWeighed && typeof chance === 'number' && chance !== 1;
  return [range !== '1' && `×${range}`, hasChance && chanceText(chance)].filter(Boolean).join(' ');
}

function innerBranch(
  { table: { project, file }, trail, dead }: Branch,
  id: string | undefined,
  key: string,
): Branch | undefined {
  const place = id === undefined || trail.includes(id) ? undefined : targetOf(project, file, 'loot', id);
  if (!place || id === undefined) return undefined;
  const table = place.path.reduce((field, step) => field.child(step), Field.root(project, place.file));
  return { table, trail: [...trail, id], key, dead };
}

function renderNested(context: LootContext, branch: Branch): TemplateResult {
  const { project, file, path } = branch.table;
  const { length } = usesOf(project, file, [path]);
  return html`<div class="loot-nested" .style=${`--depth: ${branch.trail.length - 1}`}>
    <p class="muted loot-note">
      ${triesEach(branch.table) ? 'Tries each by its chance.' : 'Picks one by weight.'}
      ${length > 1 ? `An edit here reaches its ${counted(length, 'use')}.` : ''}
    </p>
    ${renderList(context, branch)}
  </div>`;
}

function renderEntry(
  context: LootContext,
  branch: Branch,
  entry: Field,
  total: number,
  odds: string,
): TemplateResult {
  const { editor } = context;
  const drop = dropOf(entry);
  const level = entry.child('level').isWritten ? `level ${numberIn(entry.child('level'))}` : '';
  const name = `${dropName(drop)} ${level}`.trim();
  const key = `${branch.key}/${entry.key}`;
  const inner = innerBranch(branch, drop.table, key);
  const isWeighed = !triesEach(branch.table);
  const tuned = entry.child(isWeighed ? 'weight' : 'chance');
  const dead = branch.dead.find(({ table, index }) => table === branch.trail.at(-1) && index === entry.key);
  const menu = (event: MouseEvent): void => {
    event.preventDefault();
    editor.attempt(() => showMenu(anchorOf(event), name, entryItems(context, entry, key)));
  };
  const grab = (press: PointerEvent): void => {
    const list = press.target instanceof Element && press.target.closest('.loot-list');
    if (list)
      dragToReorder(press, list, (before) => rearrange(context, entry, (all, at) => all.move(at, before)));
  };
  const change = async ({ currentTarget }: Event): Promise<void> => {
    const chosen =
      currentTarget instanceof Element && (await chooseDrop(context, branch.table, currentTarget));
    if (chosen) editor.attempt(() => changeDrop(entry, chosen));
  };
  return html`<div class="loot-entry" data-index=${entry.key}>
    <div
      class="loot-line ${dead ? 'dead' : ''}"
      data-place="${entry.file}${entry.pointer}"
      @contextmenu=${menu}
      @keydown=${(event: KeyboardEvent) => onEntryKey(context, entry, event)}
    >
      <span class="what">
        ${gripButton(name, grab, menu)} ${inner ? twisty(context, key, `Entries of ${name}`) : ''}
        <button
          type="button"
          class="drop"
          aria-label="Change ${name}"
          aria-haspopup="listbox"
          @click=${change}
        >
          ${dropLabel(context, drop)}
          <span class="muted remark">${level.replace('level ', 'L')} ${remarkOn(entry, isWeighed)}</span>
        </button>
      </span>
      <odds-bar
        .editor=${editor}
        .field=${tuned}
        .label="${tuned.title} of ${name}"
        .total=${isWeighed ? total : undefined}
      ></odds-bar>
      ${box(context, tuned, name, 'figure')}
      <span class="count share">${odds}</span>
      ${triesEach(branch.table) ? html`<span class="extra chance"></span>` : box(context, entry.child('chance'), name, 'extra chance')}
      ${['count', 'countMax', 'level'].map((each) => box(context, entry.child(each), name, 'extra'))}
      ${iconButton(X, `Delete ${name}`, () => rearrange(context, entry, (all, at) => all.remove(at)))}
    </div>
    ${dead ? html`<p class="fault warning">Never drops: ${dead.reason}.</p>` : ''}${problemLines(entry, true)}
    ${inner && context.isOpen(key) ? renderNested(context, inner) : ''}
  </div>`;
}

function renderList(context: LootContext, branch: Branch): TemplateResult {
  const { table, trail } = branch;
  const entries = table.child('entries');
  const [shown, more] = shortened(context, branch.key, entries.children);
  const total = totalWeight(table);
  const row = context.book.tables.get(trail.at(-1) ?? '');
  const odds = row
    ? entryShares(row).map((share, index) => chanceText(share * (row.entries[index]?.chance ?? 1)))
    : [];
  const add = async ({ currentTarget }: Event): Promise<void> => {
    const drop = currentTarget instanceof Element && (await chooseDrop(context, table, currentTarget));
    if (drop) context.editor.attempt(() => context.focusEntry([...entries.path, addEntry(table, drop)]));
  };
  return html`<div class="loot-list">
      ${shown.map((entry, index) => renderEntry(context, branch, entry, total, odds[index] ?? ''))}
    </div>
    ${more}
    <button type="button" class="add" data-place="${table.file}${entries.pointer}" @click=${add}>
      ${icon(Plus)}Add to ${trail.at(-1)}
    </button>`;
}

export function entriesSection(
  context: LootContext,
  table: Field,
  dead: readonly DeadEntry[],
): TemplateResult {
  const pick = table.child('pick');
  const isWeighed = !triesEach(table);
  const showsFigures = context.isOpen(FIGURES);
  return html`<section class="loot-entries ${showsFigures ? 'figures' : ''}" aria-label="Entries">
    <header>
      <h2 class="grow">Entries</h2>
      <button
        type="button"
        class="icon-button swap"
        aria-label="Counts and levels"
        title="Counts and levels"
        aria-pressed=${showsFigures}
        @click=${() => context.setOpen(FIGURES, !showsFigures)}
      >
        ${icon(Hash)}
      </button>
      <div class="segments" role="group" aria-label="Pick" title=${pick.schema.description ?? ''}>
        ${Object.entries(PICKS).map(
          ([value, label]) =>
            html`<button
              type="button"
              aria-pressed=${pick.value === value}
              @click=${() => context.editor.attempt(() => pick.set(value))}
            >
              ${label}
            </button>`,
        )}
      </div>
      ${box(context, table.child('rolls'), context.id, 'small')}<span class="muted">to</span>
      ${box(context, table.child('rollsMax'), context.id, 'small')}<span class="muted">times</span>
    </header>
    <div class="loot-line loot-heads" aria-hidden="true">
      <span class="what">Gives</span><span class="grow"></span>
      <span class="figure">${isWeighed ? 'Weight' : 'Chance'}</span>
      <span class="share count" title="How often the entry comes up, on one pick of its own table">Odds</span>
      <span class="extra chance" title="The chance that a picked entry drops">If picked</span>
      <span class="extra">Count</span><span class="extra">Up to</span><span class="extra">Level</span>
      <span class="end"></span>
    </div>
    ${renderList(context, { table, trail: [context.id], key: context.id, dead })}
  </section>`;
}
