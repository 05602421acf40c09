/** Something that the designer asked for cannot be done. The message says why, and nothing has changed. */
export class Refused extends Error {}

export function messageOf(error: unknown): string {
  // An error from the preview's frame is no instance of this page's Error.
  return typeof error === 'object' && error && 'message' in error ? String(error.message) : String(error);
}
