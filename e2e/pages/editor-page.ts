import type { Locator, Page } from '@playwright/test';
import { expect } from '../support/fixtures.ts';

/** The editor as a designer works it. Files are named from the content folder, such as `hex-defense/towers.json`. */
export class EditorPage {
  readonly grid: Locator;
  readonly inspector: Locator;
  readonly problems: Locator;
  readonly game: Locator;
  readonly dialog: Locator;
  readonly toast: Locator;

  constructor(readonly page: Page) {
    this.grid = page.getByRole('grid');
    this.inspector = page.locator('inspector-panel');
    this.problems = page.locator('problems-panel .problem');
    this.game = page.locator('game-panel');
    this.dialog = page.getByRole('dialog');
    this.toast = page.locator('.toast');
  }

  /** Opens the editor with `test=1`, so that a run's clock starts held. */
  static async open(page: Page, { site = '', doc = '', row = '' } = {}) {
    await page.goto(`${site}editor.html?test=1${doc && `#doc=${doc}`}${row && `&row=${row}`}`);
    const editor = new EditorPage(page);
    await editor.ready();
    return editor;
  }

  async ready() {
    await this.page.waitForFunction(() => window.dioramaEditor !== undefined);
  }

  async reload() {
    await this.draftKept();
    await this.page.reload();
    await this.ready();
  }

  async draftKept() {
    await expect(this.page.locator('.save-state')).toHaveAttribute('data-draft', 'kept');
  }

  /** Types into the picker that is open, and takes its best match. */
  async choose(text: string) {
    await this.dialog.getByRole('combobox').fill(text);
    await this.page.keyboard.press('Enter');
  }

  async command(label: string) {
    await this.page.keyboard.press('F1');
    await this.choose(label);
  }

  /** Through the Files dock. */
  async openFile(file: string) {
    const filter = this.page.getByRole('searchbox', { name: 'Filter files' });
    await filter.fill(file);
    await this.page.locator(`[role=treeitem][data-path="${file}"]`).click();
    await filter.clear();
    await expect(this.page).toHaveURL(new RegExp(`doc=${file.replace(/\.json$/, '')}`));
  }

  cell(id: string, column: string) {
    const row = this.grid
      .getByRole('row')
      .filter({ has: this.page.getByRole('rowheader', { name: id, exact: true }) });
    return row.locator(`[data-column="${column}"]`);
  }

  async editCell(id: string, column: string, text: string) {
    await this.cell(id, column).click();
    await this.page.keyboard.type(text);
    await this.page.keyboard.press('Enter');
  }

  /** By its label in the inspector, such as `Damage` or `Entry 1 Weight`. */
  field(label: string) {
    return this.inspector.getByRole('textbox', { name: label, exact: true });
  }

  async editField(label: string, text: string) {
    await this.field(label).click();
    await this.page.keyboard.press('ControlOrMeta+a');
    await this.page.keyboard.type(text);
    await this.page.keyboard.press('Enter');
  }

  async showJson() {
    await this.page.getByRole('button', { name: 'JSON', exact: true }).click();
    await this.page.locator('.monaco-editor .view-line').first().waitFor();
  }

  /** In the JSON view: selects the first place that has this text, for the next keys to replace. */
  async selectInJson(text: string) {
    await this.page.locator('.monaco-editor.focused').waitFor();
    await this.page.keyboard.press('ControlOrMeta+Home');
    await this.page.keyboard.press('ControlOrMeta+f');
    await this.page.getByRole('textbox', { name: 'Find', exact: true }).fill(text);
    await expect(this.page.locator('.monaco-editor .matchesCount')).toHaveText(/^1 of/);
    await this.page.keyboard.press('Escape');
  }

  async typeAfterInJson(place: string, text: string) {
    await this.selectInJson(place);
    await this.page.keyboard.press('ArrowRight');
    await this.page.keyboard.type(text);
  }

  /** Starts the game and returns its frame, in which `window.diorama` is the run. */
  async play(key = 'F5') {
    await this.page.keyboard.press(key);
    // Not `expect`, which describes the whole page anew each time it finds no element.
    await this.game.locator('[data-state]', { hasText: 'tick' }).waitFor({ timeout: 60_000 });
    const frame = await (await this.game.locator('iframe').elementHandle())?.contentFrame();
    if (!frame) throw new Error('The Game panel has no frame.');
    return frame;
  }

  /** The text that the project holds for a file. Empty if there is no such document. */
  text(file: string) {
    return this.page.evaluate(
      (name) => window.dioramaEditor?.project.document(name)?.parsed?.text ?? '',
      file,
    );
  }

  /** The names of the steps that are done. */
  steps() {
    return this.page.evaluate(() => {
      const { labels = [], position } = window.dioramaEditor?.project.history ?? {};
      return labels.slice(0, position);
    });
  }
}
