/** In order of how widely the file then plays. */
const FORMATS = [
  'video/mp4;codecs=avc1.42E01F,mp4a.40.2',
  'video/webm;codecs=vp8,opus',
  'video/mp4',
  'video/webm',
];
const LONGEST_SIDE = 1280;
const FRAMES_PER_SECOND = 30;
const BITS_PER_SECOND = 3_000_000;

export type Caption = (context: CanvasRenderingContext2D) => void;

/** Films a canvas, with a caption drawn over each frame. */
export class Recorder {
  /** Settles after `stop`, with nothing if the browser gave no picture. */
  readonly video: Promise<Blob | undefined>;
  readonly #film = document.createElement('canvas');
  readonly #media: MediaRecorder;
  #filmedAt = -Infinity;

  static get format(): string | undefined {
    return 'MediaRecorder' in window
      ? FORMATS.find((type) => MediaRecorder.isTypeSupported(type))
      : undefined;
  }

  constructor(
    private readonly source: HTMLCanvasElement,
    mimeType: string,
    sound: MediaStream | undefined,
  ) {
    const scale = Math.min(1, LONGEST_SIDE / Math.max(source.width, source.height));
    // Encoders want even sides.
    const even = (side: number): number => 2 * Math.ceil((side * scale) / 2);
    Object.assign(this.#film, { width: even(source.width), height: even(source.height) });
    this.#film.getContext('2d', { alpha: false });
    const pictures = this.#film.captureStream().getTracks();
    this.#media = new MediaRecorder(new MediaStream([...pictures, ...(sound?.getTracks() ?? [])]), {
      mimeType: sound ? mimeType : mimeType.replace(/,.*/, ''),
      videoBitsPerSecond: BITS_PER_SECOND,
    });
    this.video = new Promise((resolve) => {
      this.#media.addEventListener('dataavailable', ({ data }) => {
        for (const track of pictures) track.stop();
        resolve(data.size > 0 ? data : undefined);
      });
    });
    this.#media.start();
  }

  /** Must follow the drawing at once, while a WebGL canvas still holds its picture. */
  film(caption: Caption): void {
    const [context, now] = [this.#film.getContext('2d'), performance.now()];
    const isDue = now - this.#filmedAt >= 900 / FRAMES_PER_SECOND;
    if (!context || this.#media.state !== 'recording' || !isDue) return;
    this.#filmedAt = now;
    drawCovering(context, this.source, [0, 0, this.#film.width, this.#film.height]);
    caption(context);
  }

  setPaused(paused: boolean): void {
    if (paused && this.#media.state === 'recording') this.#media.pause();
    if (!paused && this.#media.state === 'paused') this.#media.resume();
  }

  stop(): void {
    if (this.#media.state !== 'inactive') this.#media.stop();
  }
}

/** Fills a box with the middle of a picture, whatever their shapes. */
export function drawCovering(
  context: CanvasRenderingContext2D,
  picture: HTMLCanvasElement,
  [x, y, width, height]: [number, number, number, number],
): void {
  const scale = Math.min(picture.width / width, picture.height / height);
  const [across, down] = [width * scale, height * scale];
  const [left, top] = [(picture.width - across) / 2, (picture.height - down) / 2];
  context.drawImage(picture, left, top, across, down, x, y, width, height);
}
