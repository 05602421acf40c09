import type { Locator, Page } from '@playwright/test';

export const JPEG = { type: 'jpeg', quality: 85 } as const;

/** Keeps a page, or a part of one, among the manual's pictures. */
export async function takePicture(of: Page | Locator, name: string): Promise<void> {
  await of.screenshot({ path: `docs/pictures/${name}.jpg`, ...JPEG });
}
