// One wave of the timeline: its head, a line for each group, and one for what it draws from a pool.
import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { ArrowDown, ArrowUp, Copy, Dices, Ellipsis, Flag, Play, Plus, Trash2, X } from 'lucide';
import { figure, shortFigure } from '../charts/chart.ts';
import { problemLines } from '../inspector/field-parts.ts';
import { bareField, picturedReference } from '../inspector/bare-field.ts';
import { filePicture } from '../pictures/file-picture.ts';
import { picturedFile } from '../pictures/subjects.ts';
import type { Field } from '../project/edits/field.ts';
import type { ListEditor } from '../project/edits/lists.ts';
import { captionOf, targetOf } from '../project/references.ts';
import { icon, iconButton } from '../ui/icon.ts';
import { showMenu } from '../ui/menu.ts';
import { deleteGroup, ghostBar, groupBar } from './group-bar.ts';
import { playFromWave } from './play-wave.ts';
import type { Timeline } from './timeline.ts';
import { healthOf } from './wave-adapter.ts';
import type { Sending } from './wave-adapter.ts';

function healthCell(sendings: readonly Sending[] | undefined): TemplateResult {
  const health = sendings && healthOf(sendings);
  return html`<span class="count muted" title=${health ? `${figure(health)} HP` : ''}
    >${health ? shortFigure(health) : '–'}</span
  >`;
}

function showWaveMenu(timeline: Timeline, index: number, anchor: Element): Promise<void> {
  const { edits } = timeline;
  const { length } = edits.waves.members;
  const arrange = (work: (waves: ListEditor) => number[]) => (): void =>
    timeline.change(() => ({ wave: work(edits.waves)[0] ?? 0 }));
  return showMenu(anchor, `Wave ${index + 1}`, [
    [
      { label: 'Duplicate', icon: Copy, run: arrange((waves) => waves.duplicate([index])) },
      {
        label: 'Move up',
        icon: ArrowUp,
        disabled: index === 0,
        run: arrange((waves) => waves.nudge([index], -1)),
      },
      {
        label: 'Move down',
        icon: ArrowDown,
        disabled: index === length - 1,
        run: arrange((waves) => waves.nudge([index], 1)),
      },
    ],
    [
      {
        label: 'Delete',
        icon: Trash2,
        disabled: length === 1,
        run: arrange((waves) => waves.remove([index])),
      },
    ],
  ]);
}

function head(timeline: Timeline, wave: Field, index: number): TemplateResult {
  const { editor, file, adapter, edits } = timeline;
  const number = index + 1;
  const flag = adapter.flagKey === undefined ? undefined : wave.child(adapter.flagKey);
  const addGroup = (): void =>
    timeline.change(() => {
      const groups = edits.groupsOf(index);
      const { length } = groups.members;
      return { wave: index, group: (length > 0 ? groups.duplicate([length - 1]) : groups.add(0))[0] };
    });
  return html`<div class="wave-head">
    <strong class="count">${number}</strong>
    ${iconButton(Play, `Play from wave ${number}`, () => editor.attempt(() => playFromWave(editor, file, number)))}
    ${
      flag &&
      html`<button
        class="icon-button wave-flag"
        aria-label="${flag.title} of wave ${number}"
        title=${flag.schema.description ?? flag.title}
        aria-pressed=${flag.value === true}
        @click=${() => editor.attempt(() => (flag.value === true ? flag.clear() : flag.set(true)))}
      >
        ${icon(Flag)}
      </button>`
    }
    ${iconButton(Plus, `Add a group to wave ${number}`, addGroup)}
    ${iconButton(Ellipsis, `Menu of wave ${number}`, (button) => editor.attempt(() => showWaveMenu(timeline, index, button)))}
  </div>`;
}

function groupLine(
  timeline: Timeline,
  wave: number,
  group: Field,
  sending: Sending | undefined,
): TemplateResult {
  const { editor, adapter, carried } = timeline;
  const spot = { wave, group: Number(group.key) };
  const label = `Wave ${wave + 1} group ${spot.group + 1}`;
  const unit = group.child(adapter.unitKey);
  const fields = ['count', 'spacingSeconds', adapter.extra.key].map((key) => group.child(key));
  const isInHand = carried?.wave === wave && carried.from.wave === wave && carried.from.group === spot.group;
  return html`<div class="wave-line">
    ${bareField(unit, { editor, label: `${label} ${unit.title}` }, picturedReference)}
    ${fields.map((field) => bareField(field, { editor, label: `${label} ${field.title}` }))}
    <div class="wave-track">
      <div class="wave-time">
        ${groupBar(timeline, spot, group, label)}${isInHand ? ghostBar(timeline, carried) : ''}
      </div>
    </div>
    ${healthCell(sending && [sending])}
    ${iconButton(X, `Delete ${label.toLowerCase()}`, () => deleteGroup(timeline, spot))}
  </div>`;
}

function poolLine(
  timeline: Timeline,
  wave: Field,
  drawn: readonly Sending[] | undefined,
): TemplateResult | '' {
  const { editor, file, adapter } = timeline;
  const { project } = editor;
  const { pool } = adapter;
  if (!pool) return '';
  const budget = wave.child(pool.budgetKey);
  const kind = wave.child('groups').child(0).child(adapter.unitKey).schema['x-ref'] ?? '';
  const share = ({ unit, count }: Sending): TemplateResult => {
    const name = captionOf(project, file, kind, unit) ?? unit;
    return html`<li title="${name}: ${figure(count)} on average">
      ${filePicture(project, picturedFile(project, targetOf(project, file, kind, unit)))}<span class="unseen"
        >${name}</span
      >${Number(count.toFixed(1)) || '<0.1'}
    </li>`;
  };
  return html`<div class="wave-line wave-pool">
    <button
      class="add"
      title="Edit the pool"
      @click=${() => editor.open({ file, view: 'form', path: [pool.key] })}
    >
      ${icon(Dices)}<span class="clip">${budget.title} from pool</span>
    </button>
    ${bareField(budget, { editor, label: `Wave ${Number(wave.key) + 1} ${budget.title}` })}
    <ul class="wave-mix" aria-label="Expected mix">
      ${drawn?.map(share)}
    </ul>
    ${healthCell(drawn)}
  </div>`;
}

export function waveRow(timeline: Timeline, wave: Field, isChosen: boolean): TemplateResult {
  const index = Number(wave.key);
  const { carried } = timeline;
  const forecast = timeline.forecast?.[index];
  const isTarget = carried?.wave === index && carried.from.wave !== index;
  const choose = (): void => timeline.choose(index);
  const note = wave.child('note').value;
  return html`<div
    class="wave ${isChosen ? 'chosen' : ''} ${isTarget ? 'target' : ''}"
    role="group"
    aria-label="Wave ${index + 1}"
    data-wave=${index}
    @focusin=${choose}
    @pointerdown=${choose}
  >
    ${head(timeline, wave, index)}
    <div class="wave-lines">
      ${wave
        .child('groups')
        .children.map((group, at) => groupLine(timeline, index, group, forecast?.groups[at]))}
      ${poolLine(timeline, wave, forecast?.drawn)}
      ${typeof note === 'string' ? html`<p class="muted clip" title=${note}>${note}</p>` : ''}${problemLines(wave, true)}
      ${
        isTarget
          ? html`<div class="wave-line landing">
              <div class="wave-track"><div class="wave-time">${ghostBar(timeline, carried)}</div></div>
            </div>`
          : ''
      }
    </div>
  </div>`;
}
