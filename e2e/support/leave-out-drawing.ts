import type { BrowserContext } from '@playwright/test';

declare global {
  interface Window {
    /** For a test that looks at pixels only at its end. */
    resumeDrawing(): void;
  }
}

/** Software rendering takes far longer than the page's own work. three.js still makes and counts every call. */
export function leaveOutDrawing(): void {
  const context = WebGL2RenderingContext.prototype;
  const original = Object.getOwnPropertyDescriptors(context);
  window.resumeDrawing = (): void => void Object.defineProperties(context, original);
  context.drawElementsInstanced = context.drawArraysInstanced = (): void => {};
  context.drawElements = context.drawArrays = context.clear = (): void => {};
}

/** Smoothing the edges of a blank picture would still visit each pixel four times a frame. */
function leaveOutSmoothing(): void {
  const canvas = HTMLCanvasElement.prototype;
  // oxlint-disable-next-line typescript/unbound-method
  canvas.getContext = new Proxy(canvas.getContext, {
    apply: (getContext, element, [kind, options]) =>
      Reflect.apply(getContext, element, [kind, { ...options, antialias: false }]),
  });
}

/** A game that runs by the clock would fill a core with frames that no test looks at. It keeps time at any rate. */
function slowFrames(): void {
  if (location.pathname.endsWith('editor.html')) return;
  const request = requestAnimationFrame;
  let isInFrame = false;
  window.requestAnimationFrame = (draw): number => {
    const frame = (time: number): void => {
      isInFrame = true;
      draw(time);
      isInFrame = false;
    };
    return isInFrame ? window.setTimeout(() => request(frame), 150) : request(frame);
  };
}

export async function spareTheProcessor(context: BrowserContext): Promise<void> {
  for (const script of [leaveOutDrawing, leaveOutSmoothing, slowFrames]) await context.addInitScript(script);
}
