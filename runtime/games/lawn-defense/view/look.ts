import type { Catalog } from '../../../content/catalog.ts';
import type { LookDocument } from '../generated/types.ts';

export function lookOf(catalog: Catalog): LookDocument {
  return catalog.document(catalog.nameOf('look'), 'lawn-defense/look');
}
