import { reporting } from '../../content/checks/check.ts';
import type { Check } from '../../content/checks/check.ts';
import { loadContent } from './rules/content.ts';
import { readLawn } from './rules/lawn.ts';

const checkLevels: Check = (catalog, report) => {
  const content = loadContent(catalog);
  for (const scene of new Set([...content.levels.values()].map((level) => level.scene))) {
    reporting(report, () => {
      for (const { document, path, message } of readLawn(content, scene, '').faults)
        report(document, { path, message });
    });
  }
};

export const checks = [checkLevels];
