import { html } from 'lit';
import { folderOf } from '../../../../runtime/content/files.ts';
import { isError } from '../../../../runtime/content/problem.ts';
import { assetKind } from '../../../project/assets/asset-kinds.ts';
import { idsOfKind, targetOf } from '../../../project/references.ts';
import type { Editor } from '../../../shell/editor.ts';
import { showModal } from '../../../ui/dialogs.ts';
import { counted } from '../../../ui/wording.ts';
import { CastingForm } from './casting-form.ts';
import { GAME, INDEX } from './casting.ts';

/** It starts from the model that is in hand, or from the character whose row is chosen. */
export async function replaceCharacter(editor: Editor): Promise<void> {
  const { project, selection, output, docks, play } = editor;
  const ids = idsOfKind(project, INDEX, 'character');
  const isChosen = (id: string): boolean => {
    const row = targetOf(project, INDEX, 'character', id);
    return row !== undefined && row.file === selection.file && row.path[1] === selection.rows.at(-1);
  };
  const form = Object.assign(new CastingForm(), { editor });
  form.casting = { ...form.casting, character: ids.find(isChosen) ?? ids[0] ?? '' };
  const { inHand = '' } = selection;
  if (folderOf(inHand) === GAME && assetKind(inHand) === 'model') void form.chooseModel(inHand);
  const answer = showModal<{ character: string; play: boolean }>(
    'dialog wide',
    'Replace a character’s model',
    ({ close }) => {
      form.onEnd = close;
      return html`${form}`;
    },
  );
  await form.updateComplete;
  form.querySelector('select')?.focus();
  const done = await answer;
  if (!done) return;

  const problems = project.folder(INDEX)?.problems ?? [];
  if (problems.length > 0) docks.show('problems');
  const remark = problems.length > 0 ? ` The game has ${counted(problems.length, 'problem')}.` : '';
  output.tell(`${done.character} has its new model, and its footprint is baked.${remark}`);
  if (!done.play || problems.some(isError)) return;
  play.stop();
  play.chooseGame(GAME);
  play.setUp({ options: { ...play.setup.options, character: done.character } });
  docks.show('game');
  play.start();
  await docks.focus('game');
}
