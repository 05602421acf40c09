// Single runs: watching one, and those that went wrong.
import { html, nothing } from 'lit';
import type { TemplateResult } from 'lit';
import { Bug, CirclePlay } from 'lucide';
import { Catalog } from '../../runtime/content/catalog.ts';
import { replayOf } from '../analysis/batch.ts';
import type { Batch, RunFailure } from '../analysis/batch.ts';
import { watchRun } from '../play/watch-run.ts';
import type { Editor } from '../shell/editor.ts';
import { iconButton } from '../ui/icon.ts';
import { counted } from '../ui/wording.ts';
import { browserPool } from '../workers/browser-pool.ts';
import { card, figureTable } from './parts.ts';

/** Lists of runs stop here. Their order brings the telling ones to the top. */
export const MOST_LISTED = 100;

/** A run is watched on the content that it was measured on, whatever the draft has become. */
function contentOf(
  { project }: Editor,
  { game, documents }: Batch,
  label: string,
): { label: string; catalog: Catalog } | undefined {
  const isDraft = project.report.folders.get(game)?.catalog?.documents === documents;
  return isDraft ? undefined : { label, catalog: new Catalog(game, documents) };
}

export function replayButton(
  editor: Editor,
  batch: Batch,
  seed: string,
  content = 'the measured content',
): TemplateResult {
  const watch = async (): Promise<void> => {
    const replay = await replayOf(browserPool, batch, seed);
    watchRun(editor, { game: batch.game, replay, content: contentOf(editor, batch, content) });
  };
  return iconButton(CirclePlay, `Replay seed ${seed} on ${content}`, () => editor.attempt(watch));
}

export function listedOf(count: number, noun: string): string {
  return `${count > MOST_LISTED ? `${MOST_LISTED} of ` : ''}${counted(count, noun)}`;
}

/** With its batch, a run can be watched up to the throw. It left no replay, so its bot plays it again. */
export function failuresCard(editor: Editor, failures: readonly (RunFailure & { batch?: Batch })[]): unknown {
  if (failures.length === 0) return nothing;
  const watch = (batch: Batch, seed: string): void => {
    const { game, level, options, bot } = batch;
    const content = contentOf(editor, batch, 'the measured content');
    watchRun(editor, { game, setup: { seed, level, options }, bot, content });
  };
  const rows = failures
    .slice(0, MOST_LISTED)
    .map(({ seed, message, batch }) => [
      seed,
      html`<p class="fault prose">${message}</p>`,
      batch && iconButton(Bug, `Watch seed ${seed} throw`, () => editor.attempt(() => watch(batch, seed))),
    ]);
  const table = figureTable('runs that threw', ['Seed', html`<p class="prose">Error</p>`, 'Watch'], rows);
  return card(`Threw, and left out of the figures: ${listedOf(failures.length, 'run')}`, table, {
    isWide: true,
  });
}
