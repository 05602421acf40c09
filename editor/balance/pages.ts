import type { LabPage } from './lab-page.ts';

/** The pages of the Balance panel, in order. */
export const PAGES: readonly (new () => LabPage<unknown>)[] = [];
