import stringify from 'safe-stable-stringify';
import { isRecord } from '../../content/pointer.ts';
import { emptySave } from '../../sim/save.ts';
import type { Save } from '../../sim/save.ts';
import type { RemoteSave } from './account-client.ts';
import type { Saves, Slot } from './saves.ts';
import { newLink, readSyncRecord } from './sync-record.ts';
import type { AccountLink, Dated, SyncRecord } from './sync-record.ts';

const BACKUPS_KEPT = 10;
const UNANSWERED_KEPT = 4;
const WRITES_NAMED = 64;

/** The server's save. It travels with a stamp, under `synced`, that holds its time and its `writes`. */
export interface Theirs extends Dated {
  revision: number;
  /** The ids of the writes that led to it, the latest first. */
  writes: string[];
}

export interface Conflict {
  mine: Dated;
  theirs: Theirs;
}

export type SyncResult =
  | { type: 'synced' | 'arrived' }
  /** Another device's progress is there, and may not be taken now. */
  | { type: 'waiting' }
  /** A tab or a device wrote in between. */
  | { type: 'again' }
  | ({ type: 'conflict' } & Conflict);

type Plan = SyncResult | { type: 'send'; id: string; mine: Dated };

type Changes = Partial<Dated & Pick<SyncRecord, 'link' | 'backups'>>;

function agreed({ account }: AccountLink, base: Save, revision: number): AccountLink {
  return { account, revision, base, unanswered: [] };
}

/** A write of ours that is among the server's did arrive, though its answer was lost. */
function withArrivals(link: AccountLink, { writes, revision }: Theirs): AccountLink {
  const arrived = link.unanswered.find(({ id }) => writes.includes(id));
  return arrived ? agreed(link, arrived.save, revision - writes.indexOf(arrived.id)) : link;
}

/**
 * Keeps a profile's save and an account's equal, by comparing each with the one that they last agreed on.
 * Every decision is one transaction, so tabs need no lock. Every failure is a `SaveFault`.
 */
export class SaveSync {
  constructor(private readonly saves: Saves) {}

  read(): Promise<SyncRecord & { isUntouched: boolean }> {
    return this.#transact((record, { save }) => [
      { ...record, isUntouched: this.#same(save, emptySave(save.game)) },
    ]);
  }

  link(account: string, isNew: boolean): Promise<void> {
    const link = newLink(account, this.saves.game, isNew ? 0 : undefined);
    return this.#transact(() => [undefined, { link }]);
  }

  unlink(): Promise<void> {
    return this.#transact(() => [undefined, { link: undefined }]);
  }

  /** `mayReplace` is asked at the moment when the save on this device would change. */
  async sync(remote: RemoteSave, mayReplace: () => boolean): Promise<SyncResult> {
    const { link: before } = await this.read();
    if (!before) return { type: 'synced' };
    const isFirstWrite = before.revision === 0 && before.unanswered.length === 0;
    const theirs = isFirstWrite ? undefined : this.#unpack(await remote.get());
    const isUnmoved = (link: AccountLink | undefined): link is AccountLink =>
      link?.account === before.account && link.revision === before.revision;
    const plan = await this.#transact<Plan>(({ link }, mine) =>
      isUnmoved(link) ? this.#plan(link, mine, theirs, mayReplace) : [{ type: 'again' }],
    );
    if (plan.type !== 'send') return plan;

    const { id, mine } = plan;
    const writes = [id, ...(theirs?.writes ?? [])].slice(0, WRITES_NAMED);
    const body = { ...mine.save, synced: { changedAt: mine.changedAt, writes } };
    const revision = await remote.put(body, theirs?.revision ?? 0);
    return this.#transact<SyncResult>(({ link }, { save }) => {
      if (revision === undefined || !link?.unanswered.some((write) => write.id === id))
        return [{ type: 'again' }];
      const type = this.#same(save, mine.save) ? 'synced' : 'again';
      return [{ type }, { link: agreed(link, mine.save, revision) }];
    });
  }

  /** The other becomes a backup. If this device's is chosen, the next sync sends it. */
  choose(side: 'mine' | 'theirs', theirs: Theirs): Promise<void> {
    const { save, changedAt, revision } = theirs;
    return this.#transact(({ link, backups }, mine) => {
      // Another tab has chosen already.
      if (!link || (link.revision === revision && this.#same(link.base, save))) return [undefined];
      const [kept, other] = side === 'mine' ? [mine, { save, changedAt }] : [{ save, changedAt }, mine];
      const all = [other, ...backups].slice(0, BACKUPS_KEPT);
      return [undefined, { ...kept, link: agreed(link, save, revision), backups: all }];
    });
  }

  /** The save changes places with the backup, so restoring loses nothing either. */
  restore(backup: Dated): Promise<void> {
    return this.#transact(({ backups }, mine) => {
      const index = backups.findIndex((other) => stringify(other) === stringify(backup));
      if (index < 0) return [undefined];
      return [
        undefined,
        { ...backup, save: this.saves.accept(backup.save), backups: backups.with(index, mine) },
      ];
    });
  }

  #plan(
    known: AccountLink,
    mine: Dated,
    theirs: Theirs | undefined,
    mayReplace: () => boolean,
  ): [Plan, Changes?] {
    const link = theirs ? withArrivals(known, theirs) : known;
    if (theirs) {
      const { save, changedAt, revision } = theirs;
      const settled = agreed(link, save, revision);
      if (this.#same(mine.save, save)) return [{ type: 'synced' }, { link: settled }];
      if (!this.#same(link.base, save)) {
        // A server that was restored from a backup has gone back, and its save is no progress.
        const isAhead = revision > (link.revision ?? 0);
        if (!isAhead || !this.#same(link.base, mine.save)) return [{ type: 'conflict', mine, theirs }];
        return mayReplace()
          ? [{ type: 'arrived' }, { save, changedAt, link: settled }]
          : [{ type: 'waiting' }];
      }
    }
    const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
    const unanswered = [{ id, save: mine.save }, ...link.unanswered].slice(0, UNANSWERED_KEPT);
    return [{ type: 'send', id, mine }, { link: { ...link, unanswered } }];
  }

  /** Both are brought up to date first, so that a migration does not pass for play. */
  #same(one: Save, other: Save): boolean {
    return stringify(this.saves.accept(one)) === stringify(this.saves.accept(other));
  }

  #unpack(found: Awaited<ReturnType<RemoteSave['get']>>): Theirs | undefined {
    if (!found) return undefined;
    const { synced, ...save } = isRecord(found.body) ? found.body : {};
    const { changedAt, writes } = isRecord(synced) ? synced : {};
    return {
      revision: found.revision,
      save: this.saves.accept(save),
      changedAt: typeof changedAt === 'number' && new Date(changedAt).getTime() > 0 ? changedAt : undefined,
      writes: Array.isArray(writes) ? writes.map(String) : [],
    };
  }

  async #transact<Result>(step: (record: SyncRecord, mine: Dated) => [Result, Changes?]): Promise<Result> {
    let result!: Result;
    await this.saves.transact(({ sync, save, changedAt }): Partial<Slot> => {
      const record = readSyncRecord(sync);
      const [answer, changes] = step(record, { save, changedAt });
      result = answer;
      if (!changes) return {};
      const { link, backups, ...dated } = { ...record, ...changes };
      return {
        sync: { version: record.version, link, backups },
        ...(dated.save && { save: dated.save, changedAt: dated.changedAt }),
      };
    });
    return result;
  }
}
