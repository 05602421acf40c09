import type { Page } from '@playwright/test';

/** Puts fingers down on the first points, and lifts them at the second. */
export async function swipe(page: Page, from, to) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, points) =>
    session.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
  await touch('touchStart', from);
  await touch('touchMove', to);
  await touch('touchEnd', []);
}

/** Each panel that leaves the screen or overlaps another, and each button that is too small for a finger. */
export function layoutFaults(page: Page, panelSelector: string, buttonSelector: string) {
  return page.evaluate(
    ([ofPanels, ofButtons]) => {
      const shown = (selector) =>
        [...document.querySelectorAll(selector)]
          .map((element) => ({ name: element.className, box: element.getBoundingClientRect() }))
          .filter(({ box }) => box.width > 0);
      const panels = shown(ofPanels);
      const faults = shown(ofButtons)
        .filter(({ box }) => Math.min(box.width, box.height) < 44)
        .map(({ name }) => `${name} is too small`);
      for (const [index, { name, box }] of panels.entries()) {
        if (box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight) {
          faults.push(`${name} is cut off`);
        }
        for (const other of panels.slice(index + 1)) {
          const { left, right, top, bottom } = other.box;
          if (box.left < right && left < box.right && box.top < bottom && top < box.bottom) {
            faults.push(`${name} overlaps ${other.name}`);
          }
        }
      }
      return faults;
    },
    [panelSelector, buttonSelector],
  );
}
