const MILLISECONDS_TO_NOTICE = 2000;
const MILLISECONDS_A_CHARACTER = 60;
const STEP_MILLISECONDS = 250;
const LONGEST_TEXT = 240;

const board = Object.assign(document.createElement('div'), {
  className: 'notices',
  role: 'status',
  popover: 'manual',
});
document.body.append(board);
board.showPopover();

/** Puts the notices back on top of a dialog that has just opened. */
export function raiseNotices(): void {
  board.hidePopover();
  board.showPopover();
}

/** Shows a message for about as long as it takes to read. */
export function showNotice(message: string): HTMLElement {
  const text = message.length > LONGEST_TEXT ? `${message.slice(0, LONGEST_TEXT)}…` : message;
  const notice = Object.assign(document.createElement('p'), { textContent: text });
  // A fault that comes with every move, such as a full store, must not bury the game in copies.
  [...board.children].find((shown) => shown.textContent === text)?.remove();
  board.append(notice);
  // Counted in steps, so that a page that stalls as it loads does not use up the reader's time.
  let left = MILLISECONDS_TO_NOTICE + text.length * MILLISECONDS_A_CHARACTER;
  const timer = setInterval(() => {
    left -= STEP_MILLISECONDS;
    if (left > 0) return;
    clearInterval(timer);
    notice.remove();
    notice.dispatchEvent(new Event('close'));
  }, STEP_MILLISECONDS);
  return notice;
}

let queue: Promise<unknown> = Promise.resolve();

/** Shows a notice once those that were queued before it have gone. */
export function showInTurn(show: () => HTMLElement): void {
  queue = queue
    .then(() => new Promise((resolve) => show().addEventListener('close', resolve)))
    .catch(reportError);
}

let lastRemark: HTMLElement | undefined;

export function dropRemark(): void {
  lastRemark?.remove();
}

/** For what a game says in play, where only the latest matters. */
export function showRemark(message: string): void {
  dropRemark();
  lastRemark = showNotice(message);
}

/** For when the page cannot go on. With no content there are no strings either, so the message comes as it is. */
export function showFault(message: string): void {
  document.body.append(
    Object.assign(document.createElement('pre'), {
      className: 'page-fault',
      role: 'alert',
      textContent: message,
    }),
  );
}
