import { html, nothing, render } from 'lit';
import type { TemplateResult } from 'lit';
import { isError } from '../../runtime/content/problem.ts';
import { Refused } from '../project/refused.ts';
import { readSheetFile } from '../project/sheets/sheet-file.ts';
import type { SheetFile } from '../project/sheets/sheet-file.ts';
import { planImport } from '../project/sheets/table-import.ts';
import type { ImportOptions, ImportPlan } from '../project/sheets/table-import.ts';
import { tableOf } from '../project/sheets/table.ts';
import type { Editor } from '../shell/editor.ts';
import { showModal } from '../ui/dialogs.ts';
import type { Modal } from '../ui/dialogs.ts';
import { counted } from '../ui/wording.ts';
import { importPreview } from './import-preview.ts';
import './sheets.css';

type Choose = (options: ImportOptions) => void;

function sheetChoice(
  { sheets }: SheetFile,
  plan: ImportPlan,
  choose: Choose,
): TemplateResult | typeof nothing {
  if (sheets.length < 2) return nothing;
  const onChange = ({ target }: Event): void => {
    if (target instanceof HTMLSelectElement) choose({ sheet: target.value });
  };
  return html`<label>
    Sheet
    <select class="input" @change=${onChange}>
      <option hidden ?selected=${plan.sheet === undefined}>Choose…</option>
      ${sheets.map(({ name }) => html`<option value=${name} ?selected=${name === plan.sheet}>${name}</option>`)}
    </select>
  </label>`;
}

function removalChoice(
  { missingRows }: ImportPlan,
  { removeMissing = false }: ImportOptions,
  choose: Choose,
): TemplateResult | typeof nothing {
  if (missingRows === 0) return nothing;
  return html`<label>
    <input
      type="checkbox"
      .checked=${removeMissing}
      @change=${() => choose({ removeMissing: !removeMissing })}
    />
    Remove the ${counted(missingRows, 'row')} that the file lacks
  </label>`;
}

/** Shows what the chosen file would do to a table, and does it if the designer agrees. */
export async function importSheet({ project, output }: Editor, file: string, chosen: File): Promise<void> {
  const { name, size } = chosen;
  const bytes = async (): Promise<Uint8Array> => new Uint8Array(await chosen.arrayBuffer());
  const source = await readSheetFile(tableOf(project, file), { name, size, bytes });
  const title = `Import ${name} into ${file.replace(/\.json$/, '')}`;
  const shownText = project.files.get(file);

  const content = (modal: Modal<ImportPlan>, options: ImportOptions): TemplateResult => {
    const plan = planImport(project, file, source, options);
    const choose: Choose = (more) => render(content(modal, { ...options, ...more }), modal.dialog);
    const canImport = plan.changes.length > 0 && !plan.problems.some(isError);
    return html`<h2>${title}</h2>
      <div class="dialog-body">${importPreview(plan)}</div>
      <div class="dialog-buttons">
        <div class="import-options">
          ${sheetChoice(source, plan, choose)}${removalChoice(plan, options, choose)}
        </div>
        <button class="button" ?autofocus=${!canImport} @click=${() => modal.close()}>Cancel</button>
        <button
          class="button primary"
          ?autofocus=${canImport}
          ?disabled=${!canImport}
          @click=${() => modal.close(plan)}
        >
          Import
        </button>
      </div>`;
  };
  const plan = await showModal<ImportPlan>('dialog import-dialog', title, (modal) => content(modal, {}));
  if (!plan) return;
  if (project.files.get(file) !== shownText)
    throw new Refused(`${file} changed while you looked. Import ${name} again.`);
  project.transact(`Import ${name}`, plan.changes);
  output.tell(`Imported ${counted(plan.differences.length, 'change')} from ${name}.`);
}
