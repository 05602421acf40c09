import type { Locator } from '@playwright/test';
import type { EditorPage } from './editor-page.ts';
import { expect } from '../support/fixtures.ts';

/** The Balance panel as a designer works it. */
export class BalancePage {
  readonly view: Locator;
  readonly lead: Locator;
  readonly progress: Locator;
  readonly start: Locator;

  constructor(private readonly editor: EditorPage) {
    this.view = editor.page.locator('balance-view');
    this.lead = this.view.locator('.lab-lead h2');
    this.progress = this.view.locator('.lab-progress');
    this.start = this.view.locator('.lab-start button');
  }

  async show(page: string) {
    await this.editor.command('Go to Balance');
    await this.view.getByRole('navigation').getByRole('button', { name: page }).click();
  }

  /** Fills in lists and boxes by their labels. */
  async choose(choices: Record<string, string>) {
    for (const [label, value] of Object.entries(choices)) {
      const control = this.view.getByLabel(label, { exact: true });
      const isList = await control.evaluate((element) => element instanceof HTMLSelectElement);
      await (isList ? control.selectOption(value) : control.fill(value));
    }
  }

  async measure() {
    await this.start.click();
    await expect(this.progress).toHaveAttribute('data-state', 'done', { timeout: 60_000 });
  }

  /** The cells of a table's row, after its heading. */
  cells(table: string, heading: string) {
    const has = this.editor.page.getByRole('rowheader', { name: heading, exact: true });
    return this.view
      .getByRole('group', { name: `Table of ${table}` })
      .getByRole('row')
      .filter({ has })
      .getByRole('cell');
  }
}
