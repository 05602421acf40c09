import type { ITabRenderer } from 'dockview';
import { html, render } from 'lit';
import type { TemplateResult } from 'lit';
import { X } from 'lucide';
import { icon } from '../ui/icon.ts';
import { fileMarks, problemBadge } from '../ui/marks.ts';
import { baseName } from '../ui/wording.ts';
import type { Editor } from './editor.ts';
import { isPanelId, PANELS } from './panels.ts';
import { fileIcon } from './views.ts';

function tabContent({ project, docks }: Editor, id: string): TemplateResult {
  const onClose = (event: Event): void => {
    event.stopPropagation();
    docks.close(id);
  };
  // A tab may hold no control of its own, so by keyboard it is closed with the action.
  const close = html`<span
    class="tab-close"
    aria-hidden="true"
    title="Close"
    @pointerdown=${(event: Event) => event.preventDefault()}
    @click=${onClose}
    >${icon(X)}</span
  >`;
  if (!isPanelId(id)) {
    const name = html`<span title=${id}>${baseName(id).replace(/\.json$/, '')}</span>`;
    return html`${icon(fileIcon(project, id))}${name}${fileMarks(project, id)}${close}`;
  }
  const { title, icon: shape, area } = PANELS[id];
  const badge = id === 'problems' ? problemBadge(project.report.problems) : '';
  return html`${icon(shape)}<span>${title}</span>${badge}${area === 'centre' || area === 'beside' ? close : ''}`;
}

/** A plain element, because dockview clones a tab to drag it. */
export function createTab(editor: Editor, id: string): ITabRenderer {
  const element = Object.assign(document.createElement('div'), { className: 'dock-tab' });
  const update = (): void => void render(tabContent(editor, id), element);
  return { element, init: update, dispose: editor.project.changed.listen(update) };
}
