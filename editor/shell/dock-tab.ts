import type { DockviewApi, ITabRenderer } from 'dockview';
import { html, render } from 'lit';
import type { TemplateResult } from 'lit';
import { X } from 'lucide';
import { icon } from '../ui/icon.ts';
import { fileMarks, problemBadge } from '../ui/marks.ts';
import { baseName, tellingFolder } from '../ui/wording.ts';
import type { Editor } from './editor.ts';
import { isPanelId, PANELS } from './panels.ts';
import { fileIcon } from './views.ts';

function tabContent({ project, docks }: Editor, id: string, openIds: string[]): TemplateResult {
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
    const folder = tellingFolder(id, openIds);
    const place = folder && html`<small class="muted">${folder}</small>`;
    return html`${icon(fileIcon(project, id))}${name}${place}${fileMarks(project, id)}${close}`;
  }
  const { title, icon: shape, area } = PANELS[id];
  const badge = id === 'problems' ? problemBadge(project.report.problems) : '';
  return html`${icon(shape)}<span>${title}</span>${badge}${area === 'centre' || area === 'beside' ? close : ''}`;
}

/** A plain element, because dockview clones a tab to drag it. */
export function createTab(editor: Editor, api: DockviewApi, id: string): ITabRenderer {
  const element = Object.assign(document.createElement('div'), { className: 'dock-tab' });
  const update = (): void => {
    const openIds = api.panels.map((panel) => panel.id);
    render(tabContent(editor, id, openIds), element);
  };
  const stopListening = editor.project.changed.listen(update);
  const layoutListener = api.onDidLayoutChange(update);
  const dispose = (): void => {
    stopListening();
    layoutListener.dispose();
  };
  return { element, init: update, dispose };
}
