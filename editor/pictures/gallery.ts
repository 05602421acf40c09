import type { Project } from '../project/project.ts';
import { sourcesOf } from './subjects.ts';

/** Where a picture hangs. Undefined stands for a file that cannot be drawn. */
export interface Frame {
  file: string;
  show(url: string | undefined): void;
}

export interface GalleryHost {
  paint(file: string): Promise<string | undefined>;
  /** Resolves when there is time for a piece of work. */
  lull(): Promise<void>;
}

/** Keeps the pictures of the frames that are in sight up to date, one at a time, and remembers the others. */
export class Gallery {
  readonly #pictures = new Map<string, { sources: unknown[]; url: string | undefined }>();
  readonly #inSight = new Set<Frame>();
  /** In sight, and not looked at since the last change. */
  readonly #due = new Set<Frame>();
  #isWorking = false;

  constructor(
    private readonly project: Project,
    private readonly host: GalleryHost,
  ) {
    project.changed.listen(() => {
      for (const file of this.#pictures.keys()) if (!project.files.has(file)) this.#pictures.delete(file);
      for (const frame of this.#inSight) this.hang(frame);
    });
  }

  /** It may be out of date. */
  latest(file: string): string | undefined {
    return this.#pictures.get(file)?.url;
  }

  hang(frame: Frame): void {
    this.#inSight.add(frame);
    this.#due.add(frame);
    if (!this.#isWorking) void this.#work();
  }

  takeDown(frame: Frame): void {
    this.#inSight.delete(frame);
    this.#due.delete(frame);
  }

  async #work(): Promise<void> {
    this.#isWorking = true;
    await this.host.lull();
    for (const frame of this.#due) {
      this.#due.delete(frame);
      const { file } = frame;
      const [sources, known] = [sourcesOf(this.project, file), this.#pictures.get(file)];
      const isFresh =
        known?.sources.length === sources.length &&
        sources.every((source, at) => source === known.sources[at]);
      if (!isFresh) await this.#paint(file, sources);
      if (frame.file === file) frame.show(this.latest(file));
      if (!isFresh) await this.host.lull();
    }
    this.#isWorking = false;
  }

  async #paint(file: string, sources: unknown[]): Promise<void> {
    try {
      this.#pictures.set(file, { sources, url: await this.host.paint(file) });
    } catch {
      // Problems says what is wrong. The last picture stays, and the next change tries again.
    }
  }
}
