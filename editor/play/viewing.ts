import type { Catalog } from '../../runtime/content/catalog.ts';
import type { Replay } from '../../runtime/content/generated/types.ts';
import type { PreviewSetup } from '../../runtime/player/preview-api.ts';

/** A replay to follow, or a setup for a bot to play. */
export type Viewing = {
  game: string;
  /** Left out, the draft. The label completes "Playing on …". */
  content?: { label: string; catalog: Catalog };
  /** What the designer should know about it. */
  remark?: string;
} & ({ replay: Replay } | { setup: PreviewSetup; bot?: string });

/** How the designer looks at the game. None of it changes a run. */
export interface Looking {
  language: string;
  /** Left out, the game fills the panel. */
  screen?: { width: number; height: number };
  drawer?: 'what-if' | 'remote';
  /** The next click in the game opens a definition. */
  isPicking?: boolean;
}
