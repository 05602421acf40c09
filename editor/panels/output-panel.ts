import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Eraser } from 'lucide';
import { EditorElement } from '../shell/editor-element.ts';
import type { Source } from '../shell/editor-element.ts';
import { iconButton } from '../ui/icon.ts';

@customElement('output-panel')
export class OutputPanel extends EditorElement {
  protected override sources(): Source[] {
    return [this.editor.output.changed];
  }

  protected override updated(): void {
    this.querySelector('.message:last-of-type')?.scrollIntoView({ block: 'nearest' });
  }

  protected override render(): TemplateResult {
    const { output } = this.editor;
    return html`<div class="scroll lines" role="log" aria-label="Output" tabindex="0" data-main>
        ${output.messages.map(({ time, text, tone }) => html`<p class="message ${tone}"><time class="muted">${time.toLocaleTimeString('en-GB')}</time><span>${text}</span></p>`)}
      </div>
      <div class="corner">${iconButton(Eraser, 'Clear the output', () => output.clear())}</div>`;
  }
}
