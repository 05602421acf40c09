/** Software rendering takes far longer than the page's own work. three.js still makes and counts every call. */
export function leaveOutDrawing(): void {
  const context = WebGL2RenderingContext.prototype;
  context.drawElementsInstanced = context.drawArraysInstanced = (): void => {};
  context.drawElements = context.drawArrays = context.clear = (): void => {};
}
