import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { Import, Play, Square } from 'lucide';
import { folderOf, localName } from '../../../../runtime/content/files.ts';
import { messageOf } from '../../../../runtime/content/message-of.ts';
import { capitalised } from '../../../../runtime/content/wording.ts';
import {
  OPTIONAL_CLIPS,
  REQUIRED_CLIPS,
} from '../../../../runtime/games/monster-block/characters/character-model.ts';
import { chooseFiles } from '../../../../runtime/stage/choose-files.ts';
import type { FileDrop } from '../../../files/file-drop.ts';
import { importAssets } from '../../../files/import-assets.ts';
import '../../../pictures/model-preview.ts';
import { assetKind } from '../../../project/assets/asset-kinds.ts';
import { captionOf, idsOfKind } from '../../../project/references.ts';
import { EditorElement } from '../../../shell/editor-element.ts';
import { icon } from '../../../ui/icon.ts';
import { castCharacter, GAME, INDEX, readCandidate, suggest } from './casting.ts';
import type { Candidate, Casting } from './casting.ts';
import './casting.css';

/** The turn that brings each side of a file to the front. */
const FACINGS = [
  ['0', '+Z'],
  ['-90', '+X'],
  ['180', '−Z'],
  ['90', '−X'],
] as const;

type Options = readonly (readonly [value: string, text: string])[];

/** Chooses a character's model and says what is what in it. */
@customElement('casting-form')
export class CastingForm extends EditorElement {
  @state() casting: Casting = { character: '', file: '', turn: 0, clips: {}, hand: undefined };
  /** Called with what has been done, or with nothing to give up. */
  onEnd: (done?: { character: string; play: boolean }) => void = () => {};
  @state() private candidate: Candidate | undefined;
  @state() private playing: string | undefined;
  @state() private fault = '';
  @state() private isBaking = false;

  async chooseModel(file: string): Promise<void> {
    const { project } = this.editor;
    this.#change({ file });
    this.candidate = this.playing = undefined;
    try {
      await project.bytesOf(file);
      if (file !== this.casting.file) return;
      this.candidate = readCandidate(project, file);
      this.#change(suggest(project, file));
    } catch (error) {
      this.fault = messageOf(error);
    }
  }

  #change(changes: Partial<Casting>): void {
    this.casting = { ...this.casting, ...changes };
    this.fault = '';
  }

  #take(file: string): boolean {
    if (assetKind(file) === 'model') void this.chooseModel(file);
    return true;
  }

  #onDrop(event: CustomEvent<FileDrop>): void {
    event.preventDefault();
    this.#take(event.detail.file);
  }

  async #import(): Promise<void> {
    const files = await chooseFiles({ accept: '.glb' });
    await importAssets(this.editor, `${GAME}/assets`, files, (file) => this.#take(file));
  }

  async #submit(play: boolean): Promise<void> {
    if (this.isBaking) return;
    const { casting } = this;
    this.isBaking = true;
    try {
      // A bake holds the page up, so the notice is painted first.
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      await castCharacter(this.editor.project, casting);
      this.onEnd({ character: casting.character, play });
    } catch (error) {
      this.fault = messageOf(error);
    }
    this.isBaking = false;
  }

  #row(
    label: string,
    options: Options,
    current: string,
    choose: (value: string) => unknown,
    beside: unknown = nothing,
  ): TemplateResult {
    const id = `casting-${label.replaceAll(' ', '-')}`;
    const onChange = ({ target }: Event): unknown =>
      target instanceof HTMLSelectElement && choose(target.value);
    return html`<label for=${id}>${label}</label>
      <select class="input" id=${id} ?disabled=${options.length === 0} @change=${onChange}>
        ${options.map(([value, text]) => html`<option value=${value} .selected=${live(value === current)}>${text}</option>`)}
      </select>
      <span>${beside}</span>`;
  }

  #clipRow(clip: string): TemplateResult {
    const names = this.candidate?.clips ?? [];
    const { clips } = this.casting;
    // The game finds a clip of its own name whatever is chosen here.
    const none: Options =
      names.includes(clip) || !this.candidate
        ? []
        : [['', REQUIRED_CLIPS.includes(clip) ? 'Choose a clip' : 'None']];
    const chosen = clips[clip] ?? (names.includes(clip) ? clip : '');
    const isPlaying = this.playing === clip;
    const button = html`<button
      type="button"
      class="icon-button"
      aria-label="Show ${clip}"
      title="Show ${clip}"
      aria-pressed=${isPlaying}
      ?disabled=${!this.candidate || !chosen}
      @click=${() => (this.playing = isPlaying ? undefined : clip)}
    >
      ${icon(isPlaying ? Square : Play)}
    </button>`;
    const choose = (name: string): void => {
      this.#change({ clips: { ...clips, [clip]: name || undefined } });
      if (!name && isPlaying) this.playing = undefined;
    };
    const label = capitalised(clip.replace('-', ' '));
    return this.#row(label, [...none, ...names.map((name) => [name, name] as const)], chosen, choose, button);
  }

  #renderFields(): TemplateResult {
    const { editor, casting, candidate } = this;
    const { project } = editor;
    const characters: Options = idsOfKind(project, INDEX, 'character').map((id) => [
      id,
      captionOf(project, INDEX, 'character', id) ?? id,
    ]);
    const files = [...project.files.keys()].filter(
      (file) => folderOf(file) === GAME && assetKind(file) === 'model',
    );
    const models: Options = files.toSorted().map((file) => [file, localName(file).replace('assets/', '')]);
    const bones: Options = candidate
      ? [['', 'None: on its head'], ...candidate.bones.map((bone) => [bone, bone] as const)]
      : [];
    const importButton = html`<button
      type="button"
      class="icon-button"
      aria-label="Import a GLB"
      title="Import a GLB"
      @click=${() => editor.attempt(() => this.#import())}
    >
      ${icon(Import)}
    </button>`;
    return html`${this.#row('Character', characters, casting.character, (character) => this.#change({ character }))}
      ${this.#row('Model', casting.file ? models : [['', 'Choose a file'], ...models], casting.file, (file) => this.chooseModel(file), importButton)}
      ${this.#row('It faces', candidate ? FACINGS : [], String(casting.turn), (turn) => this.#change({ turn: Number(turn) }))}
      ${this.#row('Carries with', bones, casting.hand ?? '', (hand) => this.#change({ hand: hand || undefined }))}
      <h3>Clips</h3>
      ${REQUIRED_CLIPS.map((clip) => this.#clipRow(clip))}
      <h3>Optional clips</h3>
      ${OPTIONAL_CLIPS.map((clip) => this.#clipRow(clip))}`;
  }

  protected override render(): TemplateResult {
    const { editor, casting, candidate, playing } = this;
    return html`<div data-path=${GAME} @file-drop=${this.#onDrop}>
      <h2>Replace a character’s model</h2>
      <div class="dialog-body casting">
        <div class="casting-fields">${this.#renderFields()}</div>
        ${
          candidate
            ? html`<model-preview
                .editor=${editor}
                .file=${casting.file}
                .bounds=${candidate.bounds}
                .turn=${casting.turn}
                .clip=${playing && (casting.clips[playing] ?? playing)}
              ></model-preview>`
            : html`<p class="empty">
                ${icon(Import)}Drop a rigged GLB here. Its size and its origin do not matter.
              </p>`
        }
      </div>
      <div class="dialog-buttons">
        <p class="grow ${this.fault ? 'fault' : 'muted'}" role="alert">
          ${this.isBaking ? 'Baking its footprint…' : this.fault}
        </p>
        <button class="button" @click=${() => this.onEnd()}>Cancel</button>
        <button class="button" ?disabled=${!candidate} @click=${() => this.#submit(false)}>
          Replace and bake
        </button>
        <button class="button primary" ?disabled=${!candidate} @click=${() => this.#submit(true)}>
          Replace, bake and play
        </button>
      </div>
    </div>`;
  }
}
