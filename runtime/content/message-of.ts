export function messageOf(error: unknown): string {
  // An error from another frame is no instance of this page's Error.
  return typeof error === 'object' && error && 'message' in error ? String(error.message) : String(error);
}
