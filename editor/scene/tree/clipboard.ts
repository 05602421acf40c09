import type { Clipping } from '../edits/copy-nodes.ts';

/** The nodes that were last cut or copied, in any scene. */
export const clipboard: { clipping: Clipping | undefined } = { clipping: undefined };
