/** Something made from a file. Disposing of it frees its share of the GPU, and it can still be drawn again. */
interface Loaded {
  dispose(): void;
}

export interface AssetFile<Value> {
  /** Undefined for an asset that does not exist. */
  readonly url: string | undefined;
  state: 'loading' | 'loaded' | 'failed';
  value?: Value;
}

export interface AssetListener {
  onChange(): void;
  onFault(name: string): void;
}

/** Gives a file by its asset's name, and starts to load it when it is first asked for. */
export type Shelf<Value> = (name: string) => Readonly<AssetFile<Value>>;

/** The files that scenes name. Drawing never waits: it asks how a file stands, and again when `version` moves. */
export class AssetFiles {
  version = 0;
  locate: (name: string) => string = (name) => name;
  readonly #shelves: Map<string, AssetFile<Loaded>>[] = [];
  readonly #awaited = new Set<Promise<void>>();

  constructor(readonly listener: AssetListener) {}

  /** A place for one kind of file. */
  shelf<Value extends Loaded>(load: (url: string) => Promise<Value>): Shelf<Value> {
    const files = new Map<string, AssetFile<Value>>();
    this.#shelves.push(files);
    const fill = async (name: string, file: AssetFile<Value>): Promise<void> => {
      const loading = file.url === undefined ? undefined : load(file.url).catch(() => undefined);
      const value = await loading;
      // The asset may have changed while this was on its way.
      if (files.get(name) !== file) return value?.dispose();
      Object.assign(file, { value, state: value ? 'loaded' : 'failed' });
      if (!value) this.listener.onFault(name);
    };
    return (name) => {
      let file = files.get(name);
      if (!file) {
        files.set(name, (file = { url: this.#urlOf(name), state: 'loading' }));
        this.expect(fill(name, file));
      }
      return file;
    };
  }

  /** Counts this as a load under way, whose end changes the picture. */
  expect(work: Promise<void>): void {
    const arrival = work.finally(() => {
      this.#awaited.delete(arrival);
      this.version++;
      this.listener.onChange();
    });
    this.#awaited.add(arrival);
  }

  /** Waits for the loads under way, and answers whether there were any. */
  async arrivals(): Promise<boolean> {
    return (await Promise.all(this.#awaited)).length > 0;
  }

  /** Forgets each file whose asset has a new address, so that it is loaded again if it is still wanted. */
  refresh(): void {
    for (const files of this.#shelves) {
      for (const [name, file] of files) {
        if (this.#urlOf(name) === file.url) continue;
        file.value?.dispose();
        files.delete(name);
        this.version++;
      }
    }
  }

  /** Frees what the files hold on the GPU. They stay loaded. */
  release(): void {
    for (const files of this.#shelves) for (const { value } of files.values()) value?.dispose();
  }

  #urlOf(name: string): string | undefined {
    try {
      return this.locate(name);
    } catch {
      return undefined;
    }
  }
}
