/** Runs frames for as long as they ask for more, and otherwise only on demand. */
export class FrameLoop {
  #pending = false;
  #last: number | undefined;

  /** `frame` gets the real time since the one before, and returns whether it wants another. */
  constructor(private readonly frame: (realSeconds: number) => boolean) {}

  request(): void {
    if (this.#pending) return;
    this.#pending = true;
    requestAnimationFrame((now) => {
      this.#pending = false;
      const goesOn = this.frame((now - (this.#last ?? now)) / 1000);
      this.#last = goesOn ? now : undefined;
      if (goesOn) this.request();
    });
  }
}
