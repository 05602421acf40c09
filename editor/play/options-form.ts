import type { TemplateResult } from 'lit';
import type { Catalog } from '../../runtime/content/catalog.ts';
import type { Field } from '../project/edits/field.ts';

/** A game's own controls for some of its setup options. */
export interface OptionsForm {
  /** The options that the schema's form leaves to it. */
  keys: readonly string[];
  render(options: Field, catalog: Catalog): TemplateResult;
}
