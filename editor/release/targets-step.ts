import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { ChevronDown, CircleX, Play, Square } from 'lucide';
import { documentFile } from '../../runtime/content/files.ts';
import { allOf } from '../../runtime/content/wording.ts';
import { sumOf } from '../../runtime/sim/sums.ts';
import type { TargetResult } from '../analysis/balance/targets.ts';
import type { Editor } from '../shell/editor.ts';
import { icon, iconButton } from '../ui/icon.ts';
import { showMenu } from '../ui/menu.ts';
import type { MenuItem } from '../ui/menu.ts';
import { counted } from '../ui/wording.ts';
import type { Desk } from './desk.ts';
import { step } from './parts.ts';
import type { Step } from './parts.ts';
import type { GameVerdict } from './target-checks.ts';

function verdictInWords({ state, total, results, progress, fault }: GameVerdict): unknown {
  const met = `${results.filter((result) => result.met).length} of ${total} met`;
  return {
    idle: 'not checked',
    outdated: 'edited since it was checked',
    running: html`<progress aria-label="Runs" max=${progress.total || 1} value=${progress.done}></progress>
      ${progress.total > 0 ? `${progress.done} of ${counted(progress.total, 'run')}` : 'starting…'}`,
    cancelled: `cancelled after ${results.length} of ${total}`,
    failed: fault,
    done: met,
  }[state];
}

function missedLine(editor: Editor, { sentence, batch, document, path }: TargetResult): TemplateResult {
  const open = (): void => editor.open({ file: documentFile(batch.game, document), path });
  return html`${icon(CircleX, 'warning')}<button class="release-link grow" @click=${open}>
      ${sentence}
    </button>`;
}

function controls(desk: Desk, wanted: string[]): TemplateResult {
  const { targets } = desk;
  const all = targets.checkable(desk.games);
  const item = (label: string, games: string[]): MenuItem => ({ label, run: () => targets.check(games) });
  const choose = (anchor: HTMLElement): unknown =>
    showMenu(anchor, 'Check targets', [
      all.map((game) => item(desk.titleOf(game), [game])),
      [item('All games', all)],
    ]);
  const { isRunning } = targets;
  // One button for both, so that the focus stays on it.
  return html`<button class="button" @click=${() => (isRunning ? targets.cancel() : targets.check(wanted))}>
      ${icon(isRunning ? Square : Play)}${isRunning ? 'Cancel' : 'Check'}
    </button>
    ${isRunning || all.length < 2 ? nothing : iconButton(ChevronDown, 'Check other games', choose)}`;
}

/** Bots take minutes, so they play only when asked, and by default only the games that changed. */
export function targetsStep(editor: Editor, desk: Desk): TemplateResult {
  const { targets, changedGames, gamesInScope } = desk;
  const wanted = targets.checkable(changedGames.length > 0 ? changedGames : gamesInScope);
  const verdicts = desk.games
    .map((game) => targets.verdictOn(game))
    .filter(({ game, state }) => wanted.includes(game) || !['idle', 'outdated'].includes(state));
  if (verdicts.length === 0) {
    const summary = desk.errors.length > 0 ? 'Bots cannot play content with errors.' : 'None to check.';
    return step('Targets', { tone: 'plain', summary });
  }
  const total = sumOf(verdicts, (verdict) => verdict.total);
  const { length: missed } = targets.missed(verdicts.map(({ game }) => game));
  const isUntouched = verdicts.every(({ state }) => state === 'idle');
  const headline = (): Step => {
    if (missed > 0) return { tone: 'warning', summary: `${missed} of ${total} missed.` };
    if (targets.isRunning) return { tone: 'plain', summary: 'Bots are playing.' };
    if (verdicts.every(({ state }) => state === 'done'))
      return { tone: 'good', summary: `${total} of ${total} met.` };
    if (!isUntouched) return { tone: 'plain', summary: 'Not all are checked.' };
    return { tone: 'plain', summary: `${total} not checked in ${allOf(wanted.map(desk.titleOf))}.` };
  };
  const details = verdicts.flatMap((verdict) => [
    html`<span class="grow">${desk.titleOf(verdict.game)}</span
      ><span class="muted count">${verdictInWords(verdict)}</span>`,
    ...targets.missed([verdict.game]).map((result) => missedLine(editor, result)),
  ]);
  return step('Targets', {
    ...headline(),
    action: controls(desk, wanted),
    details: isUntouched ? [] : details,
  });
}
