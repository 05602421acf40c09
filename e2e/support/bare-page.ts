import type { Page } from '@playwright/test';
import { build } from 'rolldown';

/** For what needs a browser but no page of the product: opens an empty page with a module's exports as globals. */
export async function openBare(page: Page, entry: string) {
  const { output } = await build({ input: entry, write: false, output: { format: 'iife', name: 'bare' } });
  const body = '<!doctype html><button>Press</button>';
  await page.route('**/bare.html', (route) => route.fulfill({ contentType: 'text/html', body }));
  await page.addInitScript(`${output[0].code}; Object.assign(window, bare);`);
  await page.goto('bare.html');
}
