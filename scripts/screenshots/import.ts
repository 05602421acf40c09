import type { Page } from '@playwright/test';
import { EditorPage } from '../../e2e/pages/editor-page.ts';
import { takePicture } from './picture.ts';

const TUNED_TOWERS = `Towers, third pass
ID;Damage;Range;Ore a shot;Damage a second
TA;27,5;3;0,06;27,5
TE;27,5;3,5;0,07;27,5
TO;200;3;0,05;200
NI;2;2,5;0,09;3,3
`;

/** The preview of an import, for docs/designers/spreadsheets.md. */
export async function photographImport(page: Page, site: string): Promise<void> {
  await page.setViewportSize({ width: 1366, height: 768 });
  await page.emulateMedia({ colorScheme: 'dark' });
  const editor = await EditorPage.open(page, { site, doc: 'hex-defense/towers' });
  await editor.grid.waitFor();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), editor.command('Import table')]);
  await chooser.setFiles({ name: 'towers.csv', mimeType: 'text/csv', buffer: Buffer.from(TUNED_TOWERS) });
  await editor.dialog.getByRole('list', { name: 'Changes' }).waitFor();
  await takePicture(page, 'import');
}
