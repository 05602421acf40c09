import { html, render } from 'lit';
import { CircleAlert, CircleCheck } from 'lucide';
import { icon } from '../ui/icon.ts';
import type { Output } from './output.ts';

const SHOWN_MS = { news: 3000, failure: 8000 };

/** Shows the latest news or failure for a moment, above any dialog. Output keeps them all. */
export function showToasts(output: Output): void {
  const toast = Object.assign(document.createElement('div'), {
    className: 'toast',
    popover: 'manual',
    role: 'alert',
  });
  let timer: number | undefined;
  document.body.append(toast);
  output.changed.listen((message) => {
    if (!message || message.tone === 'note') return;
    const mark = message.tone === 'failure' ? icon(CircleAlert, 'error') : icon(CircleCheck, 'good');
    toast.hidePopover();
    toast.showPopover();
    render(html`${mark}<span>${message.text}</span>`, toast);
    window.clearTimeout(timer);
    timer = window.setTimeout(() => toast.hidePopover(), SHOWN_MS[message.tone]);
  });
}
