import { unzipFiles } from '../../runtime/content/archive.ts';
import { encodeFile } from '../../runtime/content/files.ts';
import type { ContentFiles } from '../../runtime/content/files.ts';
import { hashBytes } from '../../runtime/content/hash.ts';
import { readHashed } from '../../runtime/content/release.ts';
import { fetchSiteFile } from '../../runtime/stage/site-files.ts';
import type { Draft } from '../project/draft.ts';
import type { FetchAsset } from '../project/fetched-assets.ts';
import { publishedFiles } from '../project/published-files.ts';
import { Refused } from '../project/refused.ts';
import { DISK_META, DISK_PATH } from './disk-protocol.ts';
import type { PlannedWrite, SaveAnswer } from './disk-protocol.ts';

/** Where the saved content lives. */
export interface Home {
  /** Tells this project's draft and layout from those of another on the same origin. */
  id: string;
  read(): Promise<ContentFiles>;
  /** For a home that leaves its assets remote when it is read. */
  fetchAsset?: FetchAsset;
  /** Absent on a static host, where work stays a draft until it is exported. */
  write?(draft: Draft): Promise<SaveAnswer>;
}

async function askDisk(request?: RequestInit): Promise<Response> {
  const response = await fetch(DISK_PATH, request).catch(() => {
    throw new Refused(
      'The editor’s server does not answer. Start it again; your work stays in this browser.',
    );
  });
  if (!response.ok) throw new Refused(await response.text());
  return response;
}

function diskHome(id: string): Home {
  return {
    id: `disk:${id}`,
    read: async () => unzipFiles(new Uint8Array(await (await askDisk()).arrayBuffer())),
    async write(draft) {
      const body = new FormData();
      const plan = draft.map(({ file, base, data }, index): PlannedWrite => {
        // As text, a form would rewrite the line ends.
        if (data !== undefined) body.set(String(index), new Blob([new Uint8Array(encodeFile(data))]));
        const action = data === undefined ? 'delete' : 'write';
        return { file, base: base === undefined ? null : hashBytes(encodeFile(base)), action };
      });
      body.set('plan', JSON.stringify(plan));
      return (await askDisk({ method: 'POST', body })).json();
    },
  };
}

function releaseHome(): Home {
  return {
    id: `site:${new URL('.', document.baseURI).pathname}`,
    read: () => publishedFiles(fetchSiteFile),
    fetchAsset: ({ stored }) => readHashed(fetchSiteFile, stored),
  };
}

export function findHome(): Home {
  const disk = document.querySelector<HTMLMetaElement>(`meta[name="${DISK_META}"]`);
  return disk ? diskHome(disk.content) : releaseHome();
}
