import { lookup } from 'mrmime';
import type { Release } from '../content/release.ts';
import { siteUrl } from './site-files.ts';

/** Gives the address of an asset by its logical path, such as `hex-defense/assets/cover.png`. */
export interface Assets {
  url(path: string): string;
}

export function releaseAssets(release: Release): Assets {
  return { url: (path) => siteUrl(release.fileOf(path)) };
}

/** Assets that are only in memory, as the editor hands them to its preview. */
export class DraftAssets implements Assets {
  readonly #urls = new Map<string, string>();

  /** Null marks an asset that was deleted. */
  update(changes: Readonly<Record<string, Uint8Array | null>>): void {
    for (const [path, bytes] of Object.entries(changes)) {
      URL.revokeObjectURL(this.#urls.get(path) ?? '');
      if (bytes) this.#urls.set(path, URL.createObjectURL(new Blob([bytes.slice()], { type: lookup(path) })));
      else this.#urls.delete(path);
    }
  }

  url(path: string): string {
    const url = this.#urls.get(path);
    if (url === undefined) throw new Error(`The preview has no asset ${path}.`);
    return url;
  }
}
