import { isRemote } from '../../../runtime/content/files.ts';
import type { ContentFiles, FileData, RemoteAsset } from '../../../runtime/content/files.ts';

export type FetchAsset = (asset: RemoteAsset) => Promise<Uint8Array>;

/** The bytes of remote assets, by hash. Each is fetched once, unless that fails. */
export class FetchedAssets {
  readonly #arrived = new Map<string, Uint8Array>();
  readonly #asked = new Map<string, Promise<Uint8Array>>();

  constructor(
    private readonly fetchAsset: FetchAsset,
    private readonly onArrival: () => void,
  ) {}

  fetch(asset: RemoteAsset): Promise<Uint8Array> {
    const arrival = this.#asked.get(asset.hash) ?? this.#bring(asset);
    this.#asked.set(asset.hash, arrival);
    return arrival;
  }

  /** The same files, with the bytes of every remote asset that has arrived. */
  fillIn(files: ContentFiles): ContentFiles {
    const filled = (data: FileData): FileData => (isRemote(data) && this.#arrived.get(data.hash)) || data;
    if ([...files.values()].every((data) => filled(data) === data)) return files;
    return new Map([...files].map(([file, data]) => [file, filled(data)]));
  }

  async #bring(asset: RemoteAsset): Promise<Uint8Array> {
    const bytes = await this.fetchAsset(asset).catch((error: unknown) => {
      this.#asked.delete(asset.hash);
      throw error;
    });
    this.#arrived.set(asset.hash, bytes);
    this.onArrival();
    return bytes;
  }
}
