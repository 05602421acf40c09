import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { Check, ChevronDown, ChevronRight, Dices, Layers } from 'lucide';
import { levelsOn } from '../../play/levels.ts';
import { readNumber } from '../../project/edits/number-entry.ts';
import { actionButton, isEnabled } from '../../shell/action.ts';
import type { Editor } from '../../shell/editor.ts';
import { closeOnOutsideClick, showModal } from '../../ui/dialogs.ts';
import { icon, iconButton } from '../../ui/icon.ts';
import { showMenu } from '../../ui/menu.ts';
import { placePopup } from '../../ui/place-popup.ts';
import type { OpenScene } from '../open-scene.ts';
import { outlineOf } from '../outline.ts';
import type { Brush } from '../scene-tools.ts';
import { changeSettings, isShown, settings, STEP_RANGE } from './settings.ts';
import type { SnapSteps } from './settings.ts';
import { gizmoActions, modeActions } from './viewport-actions.ts';
import { COMMON_OVERLAYS } from './viewport.ts';
import type { Viewport } from './viewport.ts';

const STEP_LABELS: readonly [keyof SnapSteps, label: string, unit: string][] = [
  ['move', 'Move by', 'units'],
  ['rotate', 'Rotate by', '°'],
  ['scale', 'Scale by', 'of size'],
];
const RANDOM_SEEDS = 1_000_000;

/** The last number in it goes up by one. */
function nextSeed(seed: string): string {
  return /\d/.test(seed)
    ? seed.replace(/\d+(?=\D*$)/, (digits) => String(BigInt(digits) + 1n).padStart(digits.length, '0'))
    : `${seed}-2`;
}

function editSteps(editor: Editor, anchor: HTMLElement): Promise<unknown> {
  return showModal<never>('popup snap-steps', 'Snap steps', (modal) => {
    closeOnOutsideClick(modal);
    void placePopup(modal.dialog, anchor);
    const fields = STEP_LABELS.map(([name, label, unit]) => {
      const keep = ({ target }: Event): void => {
        if (!(target instanceof HTMLInputElement)) return;
        editor.attempt(() =>
          changeSettings({
            steps: { ...settings.steps, [name]: readNumber({ title: label, ...STEP_RANGE }, target.value) },
          }),
        );
        target.value = String(settings.steps[name]);
      };
      return html`<label
        >${label}<span class="input"
          ><input inputmode="decimal" .value=${String(settings.steps[name])} @change=${keep} /><span
            class="muted"
            >${unit}</span
          ></span
        ></label
      >`;
    });
    return html`<div>${fields}</div>`;
  });
}

function chooseOverlays({ workingTools }: Viewport, anchor: HTMLElement): Promise<void> {
  const groups = [workingTools?.overlays() ?? [], Object.values(COMMON_OVERLAYS)].map((overlays) =>
    overlays.map((overlay) => ({
      label: overlay.label,
      icon: isShown(overlay) ? Check : undefined,
      isChecked: isShown(overlay),
      run: () => changeSettings({ overlays: { ...settings.overlays, [overlay.id]: !isShown(overlay) } }),
    })),
  );
  return showMenu(anchor, 'Overlays', groups);
}

function brushButton({ id, label, icon: shape }: Brush): TemplateResult {
  const isOn = settings.brush === id;
  return html`<button
    type="button"
    class="icon-button"
    aria-label=${label}
    title=${label}
    aria-pressed=${isOn}
    @click=${() => changeSettings({ brush: isOn ? undefined : id })}
  >
    ${icon(shape)}
  </button>`;
}

function seedControls(scene: OpenScene): TemplateResult {
  const { seed } = scene.viewing;
  const typed = ({ target }: Event): void => {
    if (target instanceof HTMLInputElement) scene.look({ seed: target.value.trim() || seed });
  };
  return html`<label class="input seed"
      ><span class="muted">Seed</span><input aria-label="Viewed seed" .value=${live(seed)} @change=${typed}
    /></label>
    ${iconButton(ChevronRight, 'Next seed', () => scene.look({ seed: nextSeed(scene.viewing.seed) }))}
    ${iconButton(Dices, 'Random seed', () => scene.look({ seed: String(Math.floor(Math.random() * RANDOM_SEEDS)) }))}`;
}

export function renderToolbar(editor: Editor, viewport: Viewport): TemplateResult {
  const { brushes, scene } = viewport;
  const offer = (id: string, text: string): unknown => {
    const action = editor.actions.find((each) => each.id === id);
    return action && isEnabled(editor, action) ? actionButton(editor, action, text) : nothing;
  };
  const sound = editor.project.folder(scene.file)?.catalog;
  const isLayout = brushes.length > 0 || (sound && levelsOn(sound, scene.name).length > 0);
  const divider = html`<span class="divider"></span>`;
  return html`<div class="toolbar viewport-bar" role="toolbar" aria-label="Viewport">
    <div>
      ${modeActions.map((action) => actionButton(editor, action))}${divider}
      ${gizmoActions.map((action) => actionButton(editor, action))}
      <span class="more"
        >${iconButton(ChevronDown, 'Snap steps', (button) => void editSteps(editor, button))}</span
      >
      ${divider}${iconButton(Layers, 'Overlays', (button) => void chooseOverlays(viewport, button))}
    </div>
    <div class="brushes">${brushes.length > 0 ? divider : nothing}${brushes.map(brushButton)}</div>
    <div>
      ${outlineOf(scene).written.some(({ isGenerator }) => isGenerator) ? html`${seedControls(scene)}${offer('scene.bake', 'Bake')}` : nothing}
      ${isLayout ? offer('play.level', 'Play level') : nothing}
    </div>
  </div>`;
}
