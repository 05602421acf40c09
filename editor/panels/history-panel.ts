import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { Circle, CircleDot } from 'lucide';
import { EditorElement } from '../shell/editor-element.ts';
import { icon } from '../ui/icon.ts';
import { moveAmongButtons } from '../ui/list-keys.ts';

@customElement('history-panel')
export class HistoryPanel extends EditorElement {
  protected override updated(): void {
    this.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }

  protected override render(): TemplateResult {
    const { project } = this.editor;
    const { labels, position } = project.history;
    const step = (label: string, index: number): TemplateResult => {
      const isCurrent = index === position;
      return html`<li>
        <button
          class="line ${index > position ? 'undone' : ''}"
          aria-current=${isCurrent ? 'step' : nothing}
          ?data-main=${isCurrent}
          tabindex=${isCurrent ? 0 : -1}
          title=${label}
          @click=${() => project.jumpTo(index)}
        >
          ${icon(isCurrent ? CircleDot : Circle)}<span class="clip">${label}</span>
        </button>
      </li>`;
    };
    return html`<ol class="scroll lines" aria-label="History" @keydown=${moveAmongButtons}>
      ${['As opened', ...labels].map(step)}
    </ol>`;
  }
}
