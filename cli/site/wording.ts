import { inLines } from '../../editor/project/releases/plan.ts';
import type { ReleasePlan } from '../../editor/project/releases/plan.ts';

export function kilobytes(bytes: number): string {
  return `${(bytes / 1000).toFixed(1)} kB`;
}

export function printWarnings({ warnings }: ReleasePlan): void {
  for (const warning of warnings) console.error(`warning: ${inLines(warning)}`);
}

export function downloadInWords({ download }: ReleasePlan): string {
  const sizes = Object.entries(download).map(([game, bytes]) => `${game} ${kilobytes(bytes)}`);
  return `A player downloads: ${sizes.join(', ')}.`;
}
