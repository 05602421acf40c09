import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { ChevronDown, ChevronRight, Eye, EyeOff, Lock, LockOpen, SquareArrowOutUpRight } from 'lucide';
import type { IconNode } from 'lucide';
import type { Editor } from '../../shell/editor.ts';
import { icon } from '../../ui/icon.ts';
import { problemBadge, worstOf } from '../../ui/marks.ts';
import { baseName } from '../../ui/wording.ts';
import { canHide, overridesOf, toggleLocked, toggleVisible } from '../edits/change-nodes.ts';
import type { OpenScene } from '../open-scene.ts';
import { ancestorsOf, nodeSchema } from '../outline.ts';
import type { OutlineNode } from '../outline.ts';
import { shownType, typeIcon } from './node-icon.ts';
import { showSource, sourceBehind } from './source-behind.ts';
import type { ProblemMarks, TreeRow } from './tree-rows.ts';

export const ROW_PX = 24;
export const CURSOR_ID = 'scene-cursor';
const MOST_PROBLEMS_TOLD = 3;

export interface LineContext {
  editor: Editor;
  scene: OpenScene;
  marks: ProblemMarks;
  selected: ReadonlySet<string>;
  cursor: string;
  drop: { id: string; side: string } | undefined;
  /** The box that stands in for the label of the node that is being renamed. */
  renaming: { id: string; box: TemplateResult } | undefined;
  fold(row: TreeRow): void;
}

/** For the pointer. The keyboard has an action for each. */
function lineButton(shape: IconNode, label: string, className: string, run: () => unknown): TemplateResult {
  return html`<button
    type="button"
    class="icon-button ${className}"
    tabindex="-1"
    aria-label=${label}
    title=${label}
    @mousedown=${(event: Event) => event.preventDefault()}
    @click=${run}
  >
    ${icon(shape)}
  </button>`;
}

function switches({ editor, scene, selected }: LineContext, node: OutlineNode): TemplateResult {
  const { id, label, kind, type, fields } = node;
  const ids = (): string[] =>
    selected.has(id) ? [...[...selected].filter((each) => each !== id), id] : [id];
  const [isLocked, isHidden] = [scene.viewing.locked.has(id), fields.visible === false];
  const source = (): TemplateResult =>
    lineButton(SquareArrowOutUpRight, `Open the source of ${label}`, 'quiet', () =>
      showSource(editor, sourceBehind(scene, node)),
    );
  const lock = lineButton(
    isLocked ? Lock : LockOpen,
    `${isLocked ? 'Unlock' : 'Lock'} ${label}`,
    isLocked ? 'on' : 'quiet',
    () => toggleLocked(scene, ids()),
  );
  const eye = canHide(scene, node)
    ? lineButton(
        isHidden ? EyeOff : Eye,
        `${isHidden ? 'Show' : 'Hide'} ${label}`,
        isHidden ? 'on' : 'faint',
        () => editor.attempt(() => toggleVisible(scene, ids())),
      )
    : html`<span class="gap"></span>`;
  return html`${kind === 'own' && type === 'instance' ? source() : nothing}${lock}${eye}`;
}

function overrideMark(scene: OpenScene, node: OutlineNode): TemplateResult | typeof nothing {
  const overridden = overridesOf(scene, node);
  if (overridden.length === 0) return nothing;
  const label = `Overrides ${overridden.join(', ')}`;
  return html`<span class="override-mark" role="img" aria-label=${label} title=${label}></span>`;
}

export function renderLine(context: LineContext, row: TreeRow, index: number): TemplateResult {
  const { scene, marks, selected, cursor, drop, renaming } = context;
  const { id, node, depth, isOpen } = row;
  const type = node ? shownType(scene, node) : 'instance';
  const label = node?.label ?? baseName(scene.name);
  const own = marks.own.get(id) ?? [];
  const problems = isOpen === false ? [...own, ...(marks.inside.get(id) ?? [])] : own;
  const isUnseen = node && [node, ...ancestorsOf(node)].some(({ fields }) => fields.visible === false);
  const about = [
    node ? `${id} · ${nodeSchema(scene, type)?.title ?? type}` : scene.name,
    ...problems.slice(0, MOST_PROBLEMS_TOLD).map(({ message }) => message),
  ];
  const fold =
    isOpen === undefined
      ? html`<span class="gap"></span>`
      : lineButton(isOpen ? ChevronDown : ChevronRight, `${isOpen ? 'Fold' : 'Unfold'} ${label}`, '', () =>
          context.fold(row),
        );
  return html`<div
    role="treeitem"
    class="line ${node?.kind ?? 'root'} ${isUnseen ? 'hidden-node' : ''}"
    id=${id === cursor ? CURSOR_ID : nothing}
    style="--depth: ${depth}; --index: ${index}"
    data-node=${id}
    data-landing=${drop?.id === id ? drop.side : nothing}
    aria-label=${label}
    aria-description=${about.join(' ')}
    aria-level=${depth + 1}
    aria-expanded=${isOpen ?? nothing}
    aria-selected=${selected.has(id) || id === cursor}
  >
    ${node ? fold : nothing}${icon(typeIcon(type))}
    ${renaming?.id === id ? renaming.box : html`<span class="label clip grow ${worstOf(own)}" title=${about.join('\n')}>${label}</span>`}
    ${problemBadge(problems)}${node ? [overrideMark(scene, node), switches(context, node)] : nothing}
  </div>`;
}
