// The sections of one tier's column.
import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { Plus, Star, X } from 'lucide';
import type { Plant } from '../../../../runtime/games/lawn-defense/generated/types.ts';
import { portraitClips } from '../../../../runtime/games/lawn-defense/portrait-clips.ts';
import { plantAtTier } from '../../../../runtime/games/lawn-defense/rules/kits.ts';
import { statNames } from '../../../../runtime/sim/modifiers.ts';
import { figure } from '../../../charts/chart.ts';
import { bareField, picturedReference } from '../../../inspector/bare-field.ts';
import { problemLines } from '../../../inspector/field-parts.ts';
import { referredBy, unionType, widgetFor } from '../../../inspector/widgets.ts';
import type { Widget } from '../../../inspector/widgets.ts';
import { filePicture } from '../../../pictures/file-picture.ts';
import { Field } from '../../../project/edits/field.ts';
import { ListEditor } from '../../../project/edits/lists.ts';
import { idsOfKind } from '../../../project/references.ts';
import type { Editor } from '../../../shell/editor.ts';
import { icon, iconButton } from '../../../ui/icon.ts';
import { changeAt } from './tier-figures.ts';
import type { Figure } from './tier-figures.ts';
import { addRecipe, recipeOf } from './tier-recipe.ts';

const PORTRAIT_PIXELS = 256;

export interface Tier {
  editor: Editor;
  /** From 1. */
  number: number;
  row: Field;
  /** The row as the rules read it. Undefined while its table does not fit its schema. */
  plant: Plant | undefined;
}

function ownField({ row, number }: Tier): Field {
  return number === 1 ? row : row.child('tiers').child(number - 2);
}

function part(
  { editor, number }: Tier,
  field: Field,
  name: string,
  control?: Widget['control'],
): TemplateResult {
  return bareField(field, { editor, label: `Tier ${number} ${name}` }, control);
}

function addButton({ editor, number }: Tier, noun: string, add: () => unknown): TemplateResult {
  return html`<button
    class="add"
    aria-label="Add ${noun} to tier ${number}"
    @click=${() => editor.attempt(add)}
  >
    ${icon(Plus)}Add ${noun}
  </button>`;
}

function deleteButton(
  { editor, number }: Tier,
  list: Field,
  index: number,
  name: string,
): TemplateResult | '' {
  if (list.children.length <= (list.schema.minItems ?? 0)) return '';
  return iconButton(X, `Delete tier ${number} ${name}`, (button) => {
    button.closest('.tier-section')?.querySelector<HTMLElement>('.add')?.focus();
    editor.attempt(() => new ListEditor(list.project, list).remove([index]));
  });
}

function append(list: Field, value: object, label: string): void {
  const { project, file, path, children } = list;
  project.edit(label, [{ op: 'insert', file, path: [...path, children.length], value }]);
}

/** The words themselves, where the string that a field names exists. */
function wordsOf(reference: Field): Field {
  const place = referredBy(reference);
  if (!place) return reference;
  return Field.root(reference.project, place.file).child('rows').child(Number(place.path[1])).child('text');
}

export function portrait(tier: Tier): TemplateResult {
  const { row, number, plant } = tier;
  const pose = { clips: portraitClips(plant ?? { behaviours: [] }, number), pixels: PORTRAIT_PIXELS };
  const [name, about] = [wordsOf(ownField(tier).child('name')), wordsOf(ownField(tier).child('about'))];
  return html`<div class="tier-portrait">
    <h2 aria-label="Tier ${number}">${Array.from({ length: number }, () => icon(Star))}</h2>
    ${filePicture(row.project, referredBy(row.child('scene'))?.file, undefined, pose)}
    ${part(tier, name, 'name')}${part(tier, about.as({ 'x-widget': 'multiline' }), 'about')}
  </div>`;
}

export function figures(tier: Tier, heading: string, all: readonly Figure[]): TemplateResult {
  const { number, row } = tier;
  const line = (each: Figure): TemplateResult => {
    const { section, title, unit, path, values } = each;
    const [value, change] = [values[number - 1], changeAt(each, number)];
    const shown =
      number === 1 && path && value !== undefined
        ? part(
            tier,
            path.reduce((field, step) => field.child(step), row),
            `${section} ${title}`,
          )
        : html`<span class="tier-value"
            >${value === undefined ? '–' : html`${figure(value)} <span class="unit">${unit}</span>`}</span
          >`;
    const name =
      path && path.length > 1 ? `${section}: ${title.toLowerCase()}` : `${path ? '' : 'Σ '}${title}`;
    return html`<div class="tier-figure ${change ? 'raised' : ''}" data-figure="${section} ${title}">
      <span class="clip" title=${name}>${name}</span><span class="tier-change">${change}</span>${shown}
    </div>`;
  };
  return html`<div class="tier-section">
    ${all.length > 0 ? html`<h3>${heading}</h3>` : ''}${all.map(line)}
  </div>`;
}

function modifierLine(tier: Tier, list: Field, modifier: Field, index: number): TemplateResult {
  const name = `modifier ${index + 1}`;
  const behaviour = modifier.child('behaviour');
  const isGrant = modifier.child('type').value === 'grant';
  const stats = tier.plant && { enum: [...new Set(statNames(plantAtTier(tier.plant, tier.number)))] };
  const detail = (field: Field): TemplateResult =>
    html`<div class="tier-detail">
      <span class="muted clip">${field.title}</span>${part(tier, field, `${name} ${field.title}`)}
    </div>`;
  return html`<div class="tier-line ${isGrant ? 'grant' : 'stat'}">
      ${part(tier, modifier, `${name} type`, unionType.control)}
      ${
        isGrant
          ? part(tier, behaviour, `${name} behaviour`, unionType.control)
          : [
              part(tier, modifier.child('stat').as(stats ?? {}), `${name} stat`),
              part(tier, modifier.child('value'), `${name} value`),
            ]
      }
      ${deleteButton(tier, list, index, name)}
    </div>
    ${isGrant ? behaviour.children.filter(widgetFor).map(detail) : ''}`;
}

export function modifiers(tier: Tier): TemplateResult {
  if (tier.number === 1)
    return html`<div class="tier-section">
      <h3>Modifiers</h3>
      <p class="muted">None. The other tiers build on this one.</p>
    </div>`;
  const list = ownField(tier).child('modifiers');
  const add = (): void =>
    append(list, { type: 'multiply', stat: 'health', value: 1 }, `Add a modifier to tier ${tier.number}`);
  return html`<div class="tier-section">
    <h3>Modifiers</h3>
    ${list.children.map((modifier, index) => modifierLine(tier, list, modifier, index))}
    ${problemLines(ownField(tier), true)}${addButton(tier, 'a modifier', add)}
  </div>`;
}

function recipeLines(tier: Tier): unknown {
  const { row, number } = tier;
  if (number === 1) return html`<p class="muted">Comes with the card.</p>`;
  const recipe = recipeOf(row, number);
  if (!recipe)
    return html`<p class="muted">Nothing buys this tier.</p>
      ${addButton(tier, 'a recipe', () => addRecipe(row, number))}`;
  const inputs = recipe.child('inputs');
  const resources = idsOfKind(row.project, row.file, 'resource');
  const unused = resources.find((id) => inputs.children.every((input) => input.child('item').value !== id));
  const line = (input: Field, index: number): TemplateResult => {
    const name = `input ${index + 1}`;
    return html`<div class="tier-line cost">
      ${part(tier, input.child('item').as({ 'x-ref': 'resource' }), `${name} item`, picturedReference)}
      ${part(tier, input.child('count'), `${name} count`)}${deleteButton(tier, inputs, index, name)}
    </div>`;
  };
  const add = (): void => append(inputs, { item: unused ?? resources[0] }, `Add an input to tier ${number}`);
  return html`${inputs.children.map(line)}${problemLines(recipe, true)}${addButton(tier, 'an input', add)}`;
}

export function cost(tier: Tier): TemplateResult {
  return html`<div class="tier-section">
    <h3>Cost</h3>
    ${recipeLines(tier)}
  </div>`;
}
