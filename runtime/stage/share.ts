export type Shared = 'shared' | 'cancelled' | 'copied' | 'refused';

/** Offers a link to the system's share sheet, else to the clipboard. Another site's frame may forbid both. */
export async function shareLink(url: string, text: string): Promise<Shared> {
  try {
    await navigator.share({ url, text });
    return 'shared';
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return 'cancelled';
  }
  try {
    await navigator.clipboard.writeText(url);
    return 'copied';
  } catch {
    return 'refused';
  }
}
