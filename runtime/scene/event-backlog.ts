const MOST_KEPT = 256;
/** Frames further apart than this skipped time, and most of what happened between them is long over. */
const LONGEST_FRAME_SECONDS = 0.25;

/** The latest events since the last frame. Any number may arrive; it holds a fixed few. */
export class EventBacklog<Event> {
  readonly #ring: Event[] = [];
  #count = 0;

  add(event: Event): void {
    this.#ring[this.#count++ % MOST_KEPT] = event;
  }

  /** Empties it. Events carry no time, so after a skip they are taken to have been spread evenly over it. */
  drain(elapsedSeconds: number, take: (event: Event, ageSeconds: number) => void): void {
    const count = this.#count;
    const spacing = elapsedSeconds > LONGEST_FRAME_SECONDS ? elapsedSeconds / count : 0;
    for (let index = Math.max(0, count - MOST_KEPT); index < count; index++) {
      const event = this.#ring[index % MOST_KEPT];
      if (event) take(event, (count - 1 - index) * spacing);
    }
    this.#count = 0;
  }
}
