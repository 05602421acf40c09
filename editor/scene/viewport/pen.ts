import { Vector3 } from 'three';
import type { Box2, Vector2Like, Vector3Like } from 'three';
import type { Sketch } from '../scene-tools.ts';
import type { OrbitCamera } from './orbit-camera.ts';

const CIRCLE_SEGMENTS = 48;
const FAINT = 0.3;
const WASH = 0.45;
/** Under every line, so that it shows on any colour. */
const CASING = '#0b0f1899';
const TAG = { height: 14, font: '700 10px system-ui, sans-serif', ink: '#0b0f18' };

/** Draws over the picture on a canvas of its own, so that hovering and selecting cost no 3D frame. */
export class Pen implements Sketch {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly camera: OrbitCamera,
  ) {}

  clear(): void {
    const { context } = this;
    const { x, y } = this.camera.size.clone().multiplyScalar(devicePixelRatio).round();
    if (context.canvas.width !== x || context.canvas.height !== y)
      Object.assign(context.canvas, { width: x, height: y });
    context.resetTransform();
    context.clearRect(0, 0, x, y);
    context.scale(devicePixelRatio, devicePixelRatio);
    context.lineCap = context.lineJoin = 'round';
  }

  line(points: readonly Vector3Like[], color: string): void {
    this.lines([points], color);
  }

  wash(areas: readonly (readonly Vector3Like[])[], color: string): void {
    const { context } = this;
    context.save();
    context.beginPath();
    for (const corners of areas) this.#trace(corners);
    Object.assign(context, { fillStyle: color, globalAlpha: WASH }).fill();
    context.restore();
  }

  circle({ x, y, z }: Vector3Like, radius: number, color: string): void {
    const around = Array.from({ length: CIRCLE_SEGMENTS + 1 }, (_, step) => {
      const angle = (step / CIRCLE_SEGMENTS) * 2 * Math.PI;
      return { x: x + radius * Math.cos(angle), y, z: z + radius * Math.sin(angle) };
    });
    this.line(around, color);
  }

  label(point: Vector3Like, text: string, color: string): void {
    const { context, camera } = this;
    if (camera.depthOf(point) < 0) return;
    const { x, y } = camera.project(point).round();
    Object.assign(context, { font: TAG.font, textAlign: 'center', textBaseline: 'middle', fillStyle: color });
    const width = Math.max(TAG.height, context.measureText(text).width + TAG.height / 2);
    context.beginPath();
    context.roundRect(x - width / 2, y - TAG.height, width, TAG.height, TAG.height / 2);
    this.#stroke(color, 1);
    context.fill();
    Object.assign(context, { fillStyle: TAG.ink }).fillText(text, x, y + 0.5 - TAG.height / 2);
  }

  lines(paths: readonly (readonly Vector3Like[])[], color: string, width = 1.75): void {
    this.context.beginPath();
    for (const points of paths) this.#trace(points);
    this.#stroke(color, width);
  }

  faintly(draw: () => void): void {
    this.context.globalAlpha = FAINT;
    draw();
    this.context.globalAlpha = 1;
  }

  /** Through points of the screen. */
  shape(points: readonly Vector2Like[], color: string, width: number, fill?: string): void {
    const { context } = this;
    context.beginPath();
    for (const { x, y } of points) context.lineTo(x, y);
    if (fill) context.closePath();
    this.#stroke(color, width);
    if (!fill) return;
    context.fillStyle = fill;
    context.fill();
  }

  rectangle({ min, max }: Box2, color: string, fill: string): void {
    this.shape([min, { x: max.x, y: min.y }, max, { x: min.x, y: max.y }], color, 1, fill);
  }

  ring({ x, y }: Vector2Like, radius: number, color: string, width: number): void {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    this.#stroke(color, width);
  }

  /** Cheap enough for thousands. */
  dots(points: readonly Vector3Like[], color: string): void {
    const { context, camera } = this;
    context.fillStyle = color;
    for (const point of points) {
      const { x, y } = camera.project(point);
      if (camera.depthOf(point) >= 0) context.fillRect(x - 1.5, y - 1.5, 3, 3);
    }
  }

  /** Leaves out what is behind the camera, which would be drawn mirrored. */
  #trace(points: readonly Vector3Like[]): void {
    const { context, camera } = this;
    let before: { point: Vector3Like; depth: number } | undefined;
    for (const point of points) {
      const depth = camera.depthOf(point);
      if (before && before.depth < 0 !== depth < 0) {
        const { x, y } = camera.project(
          new Vector3().lerpVectors(before.point, point, before.depth / (before.depth - depth)),
        );
        if (depth < 0) context.lineTo(x, y);
        else context.moveTo(x, y);
      }
      const { x, y } = camera.project(point);
      if (depth >= 0 && before) context.lineTo(x, y);
      else if (depth >= 0) context.moveTo(x, y);
      before = { point, depth };
    }
  }

  #stroke(color: string, width: number): void {
    const { context } = this;
    Object.assign(context, { strokeStyle: CASING, lineWidth: width + 2 }).stroke();
    Object.assign(context, { strokeStyle: color, lineWidth: width }).stroke();
  }
}
