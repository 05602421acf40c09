import { isSameList } from '../../runtime/content/memo.ts';
import type { Project } from '../project/project.ts';
import { sourcesOf } from './subjects.ts';

/** A scene with its clips held at these times, and the side of its picture. */
export interface Pose {
  clips: Readonly<Record<string, number>>;
  pixels: number;
}

function keyOf(file: string, pose?: Pose): string {
  return JSON.stringify([file, pose]);
}

/** Where a picture hangs. Undefined stands for a file that cannot be drawn. */
export interface Frame {
  file: string;
  pose?: Pose;
  show(url: string | undefined): void;
}

export interface GalleryHost {
  paint(file: string, pose?: Pose): Promise<string | undefined>;
  /** Resolves when there is time for a piece of work. */
  lull(): Promise<void>;
}

/** Keeps the pictures of the frames that are in sight up to date, one at a time, and remembers the others. */
export class Gallery {
  readonly #pictures = new Map<string, { file: string; sources: unknown[]; url: string | undefined }>();
  readonly #inSight = new Set<Frame>();
  /** In sight, and not looked at since the last change. */
  readonly #due = new Set<Frame>();
  #isWorking = false;

  constructor(
    private readonly project: Project,
    private readonly host: GalleryHost,
  ) {
    project.changed.listen(() => {
      for (const [key, { file }] of this.#pictures) if (!project.files.has(file)) this.#pictures.delete(key);
      for (const frame of this.#inSight) this.hang(frame);
    });
  }

  /** It may be out of date. */
  latest(file: string, pose?: Pose): string | undefined {
    return this.#pictures.get(keyOf(file, pose))?.url;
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
      const { file, pose } = frame;
      const [sources, known] = [sourcesOf(this.project, file), this.#pictures.get(keyOf(file, pose))];
      const isFresh = isSameList(known?.sources, sources);
      if (!isFresh) await this.#paint(file, pose, sources);
      frame.show(this.latest(frame.file, frame.pose));
      if (!isFresh) await this.host.lull();
    }
    this.#isWorking = false;
  }

  async #paint(file: string, pose: Pose | undefined, sources: unknown[]): Promise<void> {
    try {
      this.#pictures.set(keyOf(file, pose), { file, sources, url: await this.host.paint(file, pose) });
    } catch {
      // Problems says what is wrong. The last picture stays, and the next change tries again.
    }
  }
}
