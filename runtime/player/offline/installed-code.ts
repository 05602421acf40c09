function nextEvent(target: EventTarget, type: string): Promise<unknown> {
  return new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
}

/** Whether this page came from the worker, and so may have opened with no network. */
export function isInstalled(): boolean {
  try {
    return navigator.serviceWorker.controller !== null;
  } catch {
    return false;
  }
}

/** The player's code as its service worker holds it. */
export class InstalledCode {
  /** Settles once the worker has all of the code and serves this page. */
  readonly installed = isInstalled()
    ? Promise.resolve()
    : nextEvent(navigator.serviceWorker, 'controllerchange');
  /** Another tab has taken a new build, and this one still runs the old. */
  #isReplaced = false;

  private constructor(private readonly registration: ServiceWorkerRegistration) {
    const workers = navigator.serviceWorker;
    let { controller } = workers;
    workers.addEventListener('controllerchange', () => {
      this.#isReplaced ||= controller !== null;
      ({ controller } = workers);
    });
  }

  /** Undefined in development, over plain HTTP, and wherever else a browser allows no worker. */
  static async register(): Promise<InstalledCode | undefined> {
    if (import.meta.env.DEV) return undefined;
    try {
      // Registering again would queue behind the browser's own look for a new worker, which can take long.
      const workers = navigator.serviceWorker;
      const known = isInstalled() ? await workers.getRegistration() : undefined;
      const isOwn = known?.scope === new URL('.', document.baseURI).href;
      const registration = isOwn ? known : await workers.register('sw.js');
      return registration && new InstalledCode(registration);
    } catch {
      return undefined;
    }
  }

  /** Asks the host. A new build counts only once all of it has arrived. */
  async isOutdated(): Promise<boolean> {
    const { registration } = this;
    // With no network, a build that came earlier may still be waiting.
    if (!registration.installing) await registration.update().catch(() => {});
    const { installing } = registration;
    if (installing?.state === 'installing') await nextEvent(installing, 'statechange');
    return this.#isReplaced || this.#waiting !== null;
  }

  /** After this, a reload runs the newest build that has arrived. */
  async takeNewest(): Promise<void> {
    const waiting = this.#waiting;
    waiting?.postMessage('take over');
    while (waiting?.state === 'installed') await nextEvent(waiting, 'statechange');
  }

  /** The very first worker also waits for a moment, and replaces nothing. */
  get #waiting(): ServiceWorker | null {
    return this.registration.active && this.registration.waiting;
  }
}

/** For a page that could not open. It may be an old build that cannot run the site's content, and a reload would not help. */
export async function reloadIfOutdated(): Promise<void> {
  const code = isInstalled() ? await InstalledCode.register() : undefined;
  if (!(await code?.isOutdated())) return;
  await code?.takeNewest();
  location.reload();
}
