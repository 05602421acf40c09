import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement } from 'lit/decorators.js';
import { X } from 'lucide';
import { fileMarks, problemBadge } from '../ui/marks.ts';
import { icon } from '../ui/icon.ts';
import { baseName } from '../ui/wording.ts';
import { EditorElement } from './editor-element.ts';
import { isPanelId, PANELS } from './panels.ts';
import { fileIcon } from './views.ts';

@customElement('dock-tab')
export class DockTab extends EditorElement {
  /** A panel's id, or a file. */
  panel = '';

  protected override render(): TemplateResult {
    const { editor, panel } = this;
    const { project } = editor;
    // A tab may hold no control of its own, so by keyboard it is closed with the action.
    const close = html`<span
      class="tab-close"
      aria-hidden="true"
      title="Close"
      @pointerdown=${(event: Event) => event.preventDefault()}
      @click=${(event: Event) => {
        event.stopPropagation();
        editor.docks.close(panel);
      }}
      >${icon(X)}</span
    >`;
    if (!isPanelId(panel)) {
      return html`${icon(fileIcon(project, panel))}<span title=${panel}
          >${baseName(panel).replace(/\.json$/, '')}</span
        >${fileMarks(project, panel)}${close}`;
    }
    const { title, icon: shape, area } = PANELS[panel];
    return html`${icon(shape)}<span>${title}</span>${panel === 'problems' ? problemBadge(project.report.problems) : ''}${area === 'centre' || area === 'beside' ? close : ''}`;
  }
}
