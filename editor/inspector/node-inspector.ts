import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { Boxes } from 'lucide';
import { localName } from '../../runtime/content/files.ts';
import { summarize } from '../project/summary.ts';
import { overridesOf } from '../scene/edits/change-nodes.ts';
import { nodeField } from '../scene/edits/node-field.ts';
import { naming } from '../scene/edits/own-nodes.ts';
import type { OpenScene } from '../scene/open-scene.ts';
import { nodeSchema, outlineOf, selectedNodes } from '../scene/outline.ts';
import type { OutlineNode } from '../scene/outline.ts';
import { shownType, typeIcon } from '../scene/tree/node-icon.ts';
import { bake, makeLocal, openSource, revertOverrides } from '../scene/tree/scene-actions.ts';
import { sourceBehind } from '../scene/tree/source-behind.ts';
import { actionButton, isEnabled } from '../shell/action.ts';
import type { Editor } from '../shell/editor.ts';
import { listOf } from '../ui/dialogs.ts';
import { icon } from '../ui/icon.ts';
import { counted } from '../ui/wording.ts';

const BUTTONS = [
  [openSource, 'Open source'],
  [makeLocal, 'Make local'],
  [revertOverrides, 'Revert'],
] as const;

/** Why these nodes are not edited like any other. */
function remarkOn(scene: OpenScene, nodes: readonly OutlineNode[]): string {
  const generated = nodes.filter(({ kind }) => kind === 'generated');
  const inside = generated[0] ?? nodes.find(({ kind }) => kind === 'instanced');
  if (!inside) return '';
  const owner = outlineOf(scene).ownerOf(inside);
  if (inside.kind === 'instanced') {
    const source = nodes.length === 1 && sourceBehind(scene, inside);
    return source
      ? `From ${localName(source.file)}. A change here is an override, for ${owner.label} alone.`
      : 'A change to a node inside an instance is an override, for that instance alone.';
  }
  const left =
    generated.length < nodes.length ? `This leaves out ${counted(generated.length, 'node')}. ` : '';
  return owner.isGenerator
    ? `${left}${owner.label} generates its nodes. Bake it to change them.`
    : `${left}The nodes of a stand-in are changed in its own scene.`;
}

function valueList(scene: OpenScene, { type, fields }: OutlineNode): TemplateResult {
  const properties = Object.entries(nodeSchema(scene, type)?.properties ?? {});
  return listOf(
    properties
      .filter(([key]) => !['type', 'parent'].includes(key) && fields[key] !== undefined)
      .map(([key, schema]) => [schema.title ?? key, summarize(schema, fields[key])]),
  );
}

/** Each line selects the node that is overridden. */
function overrideList(scene: OpenScene, instance: OutlineNode): TemplateResult | typeof nothing {
  const addresses = new Set(overridesOf(scene, instance).map((inner) => `${instance.id}/${inner}`));
  const nodes = outlineOf(scene).findAll([...addresses]);
  if (nodes.length === 0) return nothing;
  const lines = nodes.map((node) => [node.inner, overridesOf(scene, node).join(', ')] as const);
  return html`<div class="used-by">
    <h3>Overrides <span class="muted">${nodes.length}</span></h3>
    ${listOf(lines, (index) => scene.look({ selected: nodes.slice(index, index + 1).map(({ id }) => id) }))}
  </div>`;
}

/** The inspector's page for a scene's selected nodes. */
export function renderNodes(
  editor: Editor,
  scene: OpenScene,
  onKeyDown: (event: KeyboardEvent) => void,
): TemplateResult {
  const nodes = selectedNodes(scene);
  const [first] = nodes;
  const editable = nodes.filter(({ kind }) => kind !== 'generated');
  const type = first && nodes.every((node) => node.type === first.type) ? shownType(scene, first) : undefined;
  const remark = remarkOn(scene, nodes);
  const buttons = BUTTONS.filter(([action]) => isEnabled(editor, action)).map(([action, text]) =>
    actionButton(editor, action, text),
  );
  const outline = outlineOf(scene);
  if (nodes.some((node) => outline.ownerOf(node).isGenerator))
    buttons.push(actionButton(editor, bake, 'Bake'));
  const form = (): TemplateResult =>
    html`<field-form
      .editor=${editor}
      .field=${nodeField(scene, editable, (file) => editor.scenes.of(file))}
      .footer=${first?.kind === 'own' && nodes.length === 1 ? overrideList(scene, first) : nothing}
      @keydown=${onKeyDown}
    ></field-form>`;
  return html`<div class="toolbar subject">
      ${icon(type === undefined ? Boxes : typeIcon(type))}
      <h2 class="clip">${naming(nodes)}</h2>
      <span class="muted clip grow">${nodeSchema(scene, type)?.title}</span>
    </div>
    ${
      remark || buttons.length > 0
        ? html`<div class="node-origin">
            ${remark ? html`<p class="muted">${remark}</p>` : nothing}${buttons}
          </div>`
        : nothing
    }
    ${editable.length > 0 ? form() : html`<div class="scroll">${first && nodes.length === 1 ? valueList(scene, first) : nothing}</div>`}`;
}
