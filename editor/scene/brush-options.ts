// The controls that a brush puts in the toolbar.
import { html } from 'lit';

export type Redraw = () => void;

/** One of a few values, which starts as the first. */
export class Choice<Value extends string | number> {
  value: Value;

  constructor(
    private readonly label: string,
    private readonly options: readonly [[Value, string], ...[Value, string][]],
  ) {
    [[this.value]] = options;
  }

  buttons(redraw: Redraw): unknown {
    const choose = (value: Value): void => {
      this.value = value;
      redraw();
    };
    return html`<div class="segments" role="group" aria-label=${this.label} title=${this.label}>
      ${this.options.map(
        ([value, text]) =>
          html`<button type="button" aria-pressed=${value === this.value} @click=${() => choose(value)}>
            ${text}
          </button>`,
      )}
    </div>`;
  }
}

export function numberChoice(label: string, first: number, last: number): Choice<number> {
  const later = Array.from({ length: last - first }, (_, index): [number, string] => [
    first + index + 1,
    String(first + index + 1),
  ]);
  return new Choice(label, [[first, String(first)], ...later]);
}
