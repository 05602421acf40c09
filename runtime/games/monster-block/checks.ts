import { reporting } from '../../content/checks/check.ts';
import type { Check } from '../../content/checks/check.ts';
import { loadContent } from './rules/content.ts';
import { readLayout } from './rules/layout.ts';

const checkLevels: Check = (catalog, report) => {
  const content = loadContent(catalog);
  for (const { scene } of content.levels.values())
    reporting(report, () => void readLayout(content, scene, ''));
};

export const checks: Check[] = [checkLevels];
