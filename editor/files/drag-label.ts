import { render } from 'lit';

export interface DragLabel {
  show(content: unknown, at: { clientX: number; clientY: number }): void;
  remove(): void;
}

/** Says beside the pointer what is being dragged. */
export function dragLabel(): DragLabel {
  const label = Object.assign(document.createElement('div'), { className: 'drag-label', ariaHidden: 'true' });
  return {
    show(content, { clientX, clientY }) {
      render(content, label);
      label.style.translate = `${clientX}px ${clientY}px`;
      if (!label.isConnected) document.body.append(label);
    },
    remove: () => label.remove(),
  };
}
