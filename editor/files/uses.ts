import { html } from 'lit';
import type { TemplateResult } from 'lit';
import { describePlace } from '../project/references.ts';
import type { Place } from '../project/references.ts';
import type { Editor } from '../shell/editor.ts';
import { pickDestination } from '../shell/finders.ts';
import { fileIcon } from '../shell/views.ts';
import { ask, listOf } from '../ui/dialogs.ts';
import { counted } from '../ui/wording.ts';
import { localName } from '../../runtime/content/files.ts';

/** Each use is a button that goes there. */
export function useList(editor: Editor, uses: readonly Place[], onLeave?: () => void): TemplateResult {
  const lines = uses.map((use) => [describePlace(editor.project, use), localName(use.file)] as const);
  return listOf(lines, (index) => {
    onLeave?.();
    if (uses[index]) editor.open(uses[index]);
  });
}

export async function showUses(editor: Editor, name: string, uses: readonly Place[]): Promise<void> {
  const { project, output } = editor;
  if (uses.length === 0) return output.tell(`Nothing refers to ${name}.`);
  const choices = uses.map((use) => ({
    value: use,
    label: describePlace(project, use),
    detail: use.file,
    icon: fileIcon(project, use.file),
  }));
  await pickDestination(editor, { label: `${counted(uses.length, 'use')} of ${name}`, choices });
}

/** Whether to go on. Something that nothing uses goes without a question, since it can be undone. */
export async function confirmDeletion(
  editor: Editor,
  name: string,
  uses: readonly Place[],
): Promise<boolean> {
  if (uses.length === 0) return true;
  const answer = await ask({
    title: `Delete ${name}?`,
    body: (close) =>
      html`<p>
          It is used in ${counted(uses.length, 'place')}. Each will be an error until you point it at
          something else.
        </p>
        ${useList(editor, uses, close)}`,
    choices: { delete: 'Delete anyway', cancel: 'Keep it' },
  });
  return answer === 'delete';
}
