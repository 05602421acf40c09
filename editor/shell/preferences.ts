// The theme and the layout. Where storage is blocked the draft store says so, and these are just not kept.

export function readPreference(key: string): string | undefined {
  try {
    return localStorage.getItem(`diorama-editor:${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function writePreference(key: string, value: string): void {
  try {
    localStorage.setItem(`diorama-editor:${key}`, value);
  } catch {
    return;
  }
}
