// What a designer does with the installed command. `package.spec.ts` and `package.check.ts` differ in how it got there.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Page } from '@playwright/test';
import { EditorPage } from '../pages/editor-page.ts';
import { expect, test as base } from './fixtures.ts';
import { HexPage } from '../pages/hex-page.ts';
import { serveSite } from './static-server.ts';

/** `scratch` is an empty folder outside the checkout, so none of the checkout's packages can be reached from it. */
export const test = base.extend<{ scratch: string }>({
  scratch: async ({ browserName: _browserName }, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'diorama-package-'));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

/** The command at `bin`, as it is run in `project`. */
export class Installed {
  constructor(
    readonly bin: string,
    readonly project: string,
  ) {}

  attempt(line: string) {
    const args = [this.bin, ...line.split(' '), '--json'];
    const { status, stdout, stderr } = spawnSync(process.execPath, args, {
      cwd: this.project,
      encoding: 'utf8',
    });
    expect(stderr).not.toMatch(/\n\s+at /);
    return { status, stderr, ...JSON.parse(stdout) };
  }

  run(line: string) {
    const result = this.attempt(line);
    expect(result.status, result.stderr).toBe(0);
    return result;
  }

  /** Runs `edit` for as long as `work` takes. */
  editing(port: number, work: (address: string) => Promise<void>) {
    return this.serving(`edit --port ${port}`, ({ player }) => work(player));
  }

  /** `work` is given the command's answer. */
  async serving(command: string, work: (answer: Record<string, string>) => Promise<void>) {
    const server = spawn(process.execPath, [this.bin, ...command.split(' '), '--json'], {
      cwd: this.project,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    try {
      const [line] = await once(createInterface(server.stdout), 'line');
      await work(JSON.parse(line));
    } finally {
      if (server.kill()) await once(server, 'exit');
    }
  }
}

/** Leaves a project of Hex Defense alone, and its site in `site/`. */
export async function takeJourney(page: Page, diorama: Installed) {
  const { project } = diorama;
  const towers = () => readFileSync(join(project, 'content/hex-defense/towers.json'), 'utf8');
  diorama.run('init . --game hex-defense');
  expect(readdirSync(join(project, 'content'))).toEqual(['hex-defense', 'player']);
  const original = towers();
  const built = diorama.run('build --out site');

  await diorama.editing(0, async (address) => {
    const editor = await EditorPage.open(page, { site: address, doc: 'hex-defense/towers' });
    await editor.editCell('TA', 'damage', '1234');
    await page.keyboard.press('ControlOrMeta+s');
    await expect.poll(towers).toBe(original.replace(/"damage": [\d.]+/, '"damage": 1234'));
    await expect(page.locator('.save-state')).toHaveText('All saved');
    await page.goto('about:blank');

    const { port } = new URL(address);
    expect(diorama.attempt(`edit --port ${port}`)).toMatchObject({
      status: 1,
      error: expect.stringContaining(`Port ${port} is taken`),
    });
    // The player beside the editor is given the saved content, which is what a release then ships.
    const live = await (await fetch(`${address}content/release.json`)).json();
    expect(live.release).not.toBe(built.release);
    expect(diorama.run('release --site site').release).toBe(live.release);
  });

  const { runs } = diorama.run('simulate hex-defense --bot idle --seeds 1..2 --workers 2');
  expect(runs.map(({ result }) => result)).toEqual(['lost', 'lost']);

  const site = await serveSite(join(project, 'site'));
  try {
    await HexPage.open(page, { site: site.url });
    const hash = await page.evaluate((ticks) => {
      window.diorama.autoplay('idle', ticks);
      return window.diorama.hash();
    }, runs[0].ticks);
    expect(hash).toBe(runs[0].hash);
    await page.goto('about:blank');
  } finally {
    site.close();
  }
}
