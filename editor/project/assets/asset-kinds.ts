export type AssetKind = 'model' | 'image';

/** The files that scenes and pages can show, by their ending. */
export const ASSET_FORMATS: ReadonlyMap<string, { name: string; kind: AssetKind }> = new Map([
  ['.glb', { name: 'GLB', kind: 'model' }],
  ['.png', { name: 'PNG', kind: 'image' }],
  ['.jpg', { name: 'JPEG', kind: 'image' }],
  ['.jpeg', { name: 'JPEG', kind: 'image' }],
  ['.webp', { name: 'WebP', kind: 'image' }],
  ['.svg', { name: 'SVG', kind: 'image' }],
]);

/** In lower case, with its dot. Empty for a name without one. */
export function endingOf(file: string): string {
  return /\.[^./]+$/.exec(file)?.[0].toLowerCase() ?? '';
}

export function assetKind(file: string): AssetKind | undefined {
  return ASSET_FORMATS.get(endingOf(file))?.kind;
}
