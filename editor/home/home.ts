import { unzipFiles } from '../../runtime/content/archive.ts';
import { encodeFile } from '../../runtime/content/files.ts';
import type { ContentFiles } from '../../runtime/content/files.ts';
import { hashBytes } from '../../runtime/content/hash.ts';
import { currentId } from '../../runtime/content/release.ts';
import type { ReadSiteFile } from '../../runtime/content/release.ts';
import { games, loadAllGames } from '../../runtime/games/registry.ts';
import { fetchSiteFile, siteFilesAt } from '../../runtime/stage/site-files.ts';
import type { Draft } from '../project/draft.ts';
import { Project } from '../project/project.ts';
import { askDisk } from './ask-disk.ts';
import { DISK_META, DISK_PATH, RELEASE_PATH, SITE_PATH } from './disk-protocol.ts';
import type { PlannedWrite, ReleaseOrder, SaveAnswer, SiteFolder } from './disk-protocol.ts';
import { openRelease } from './open-release.ts';

/** The site that releases go to. */
export interface HomeSite {
  /** Of its player's page. */
  url: string;
  read: ReadSiteFile;
  /** The release that the content was read from, if it was. */
  opened?: string;
  /** Absent on a static host, where a release leaves as a zip. */
  folder?: {
    describe(): Promise<SiteFolder>;
    publish(order: ReleaseOrder): Promise<unknown>;
  };
}

/** Where the saved content lives. */
export interface Home {
  /** Tells this project's draft and layout from those of another on the same origin. */
  id: string;
  site: HomeSite;
  /** A home may leave remote the games whose folders are not `wanted`. */
  open(wanted: readonly string[]): Promise<Project>;
  /** For a home whose content can change under the editor. */
  read?(): Promise<ContentFiles>;
  /** Absent on a static host, where work stays a draft until it is exported. */
  write?(draft: Draft): Promise<SaveAnswer>;
}

function diskSite(): HomeSite {
  const url = new URL(SITE_PATH, document.baseURI).href;
  return {
    url,
    read: siteFilesAt(url),
    folder: {
      describe: async () => (await askDisk(RELEASE_PATH)).json(),
      publish: (order) => askDisk(RELEASE_PATH, { method: 'POST', body: JSON.stringify(order) }),
    },
  };
}

async function readDisk(): Promise<ContentFiles> {
  return unzipFiles(new Uint8Array(await (await askDisk(DISK_PATH)).arrayBuffer()));
}

function diskHome(id: string): Home {
  return {
    id: `disk:${id}`,
    site: diskSite(),
    // Any file on a disk may have errors, so every game is checked from the start.
    open: async () => new Project(...(await Promise.all([loadAllGames(), readDisk()]))),
    read: readDisk,
    async write(draft) {
      const body = new FormData();
      const plan = draft.map(({ file, base, data }, index): PlannedWrite => {
        // As text, a form would rewrite the line ends.
        if (data !== undefined) body.set(String(index), new Blob([new Uint8Array(encodeFile(data))]));
        const action = data === undefined ? 'delete' : 'write';
        return { file, base: base === undefined ? null : hashBytes(encodeFile(base)), action };
      });
      body.set('plan', JSON.stringify(plan));
      return (await askDisk(DISK_PATH, { method: 'POST', body })).json();
    },
  };
}

function releaseHome(): Home {
  const { href, pathname } = new URL('.', document.baseURI);
  const site: HomeSite = { url: href, read: fetchSiteFile };
  return {
    id: `site:${pathname}`,
    site,
    async open(wanted) {
      site.opened = await currentId(site.read);
      return openRelease(site.read, site.opened, games, wanted);
    },
  };
}

export function findHome(): Home {
  const disk = document.querySelector<HTMLMetaElement>(`meta[name="${DISK_META}"]`);
  return disk ? diskHome(disk.content) : releaseHome();
}
