import { html, render } from 'lit';
import type { TemplateResult } from 'lit';
import { followDrag } from '../ui/drag.ts';

/** Drags a label about. `drop` gets the row of the card under it, or undefined for the graph's bare ground. */
export function carryItem(
  press: PointerEvent,
  view: HTMLElement,
  label: TemplateResult,
  drop: (row: number | undefined) => void,
): void {
  const ghost = Object.assign(document.createElement('div'), { className: 'recipe-ghost' });
  const origin = press.currentTarget;
  let target: HTMLElement | undefined;
  followDrag(press, {
    move({ clientX, clientY }) {
      target?.classList.remove('target');
      const under = document
        .elementFromPoint(clientX, clientY)
        ?.closest<HTMLElement>('.recipe-node, .recipe-frame');
      target =
        under && under !== origin && view.contains(under) && !under.matches('.raw') ? under : undefined;
      target?.classList.add('target');
      const hint = target?.dataset.row === undefined ? 'New recipe' : 'Add as input';
      render(html`${label}<span class="muted">${target && hint}</span>`, ghost);
      ghost.style.translate = `${clientX}px ${clientY}px`;
      if (!ghost.isConnected) document.body.append(ghost);
    },
    end(dropped) {
      ghost.remove();
      target?.classList.remove('target');
      const row = target?.dataset.row;
      if (dropped && target) drop(row === undefined ? undefined : Number(row));
    },
  });
}
