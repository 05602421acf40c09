import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { EditorElement } from '../../shell/editor-element.ts';
import type { Source } from '../../shell/editor-element.ts';
import { icon } from '../../ui/icon.ts';
import type { OpenScene } from '../open-scene.ts';
import { outlineOf } from '../outline.ts';
import { typeIcon } from './node-icon.ts';
import { treeRows } from './tree-rows.ts';

@customElement('scene-tree')
export class SceneTree extends EditorElement {
  @property({ attribute: false }) scene!: OpenScene;

  protected override sources(): Source[] {
    return [this.editor.project.changed, this.editor.scenes.changed];
  }

  protected override render(): TemplateResult {
    const { scene } = this;
    return html`<div
      class="scroll lines"
      role="tree"
      aria-label="Nodes"
      tabindex="0"
      data-main
      data-scope="scene"
    >
      ${treeRows(outlineOf(scene), new Map()).map(
        ({ id, node, depth }) =>
          html`<div
            role="treeitem"
            class="line"
            data-node=${id}
            style="padding-left: ${depth * 12}px"
            aria-selected=${scene.viewing.selected.includes(id)}
            @click=${() => scene.look({ selected: node ? [id] : [] })}
          >
            ${node ? icon(typeIcon(node.type)) : nothing}${node?.label ?? scene.name}
          </div>`,
      )}
    </div>`;
  }
}
