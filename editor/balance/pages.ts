import { CareerPage } from './career-page.ts';
import { ComparePage } from './compare-page.ts';
import type { LabPage } from './lab-page.ts';
import { RunsPage } from './runs-page.ts';
import { SweepPage } from './sweep-page.ts';
import { TargetsPage } from './targets-page.ts';
import { TunePage } from './tune-page.ts';

/** The pages of the Balance panel, in order. */
export const PAGES: readonly (new () => LabPage<unknown>)[] = [
  RunsPage,
  ComparePage,
  SweepPage,
  TunePage,
  CareerPage,
  TargetsPage,
];
