import type { Page } from '@playwright/test';

export interface Stopwatch {
  times: Record<string, number[]>;
  time(name: string, input: () => Promise<unknown>): Promise<void>;
}

/** Times an input by the processor time of the page's thread, until what came of it is `drawn`. */
export async function stopwatchOf(page: Page, drawn: () => Promise<unknown>): Promise<Stopwatch> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busyMilliseconds = async (): Promise<number> => {
    await drawn();
    const { metrics } = await session.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
  };
  const times: Record<string, number[]> = {};
  return {
    times,
    async time(name: string, input: () => Promise<unknown>): Promise<void> {
      const before = await busyMilliseconds();
      await input();
      (times[name] ??= []).push((await busyMilliseconds()) - before);
    },
  };
}
