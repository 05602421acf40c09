import type { Locator } from '@playwright/test';

/** Presses a button that asks for a save, and picks a file of Lawn Defense with this progress. */
export async function importProgress(button: Locator, progress: object, name = 'save.json') {
  const save = { format: 'diorama-save', version: 1, game: 'lawn-defense', progress };
  const [chooser] = await Promise.all([button.page().waitForEvent('filechooser'), button.press('Enter')]);
  await chooser.setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(JSON.stringify(save)) });
}
