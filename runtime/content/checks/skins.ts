import { ContentFault } from '../problem.ts';
import { SceneResolver } from '../resolve-scene.ts';
import { withProps } from '../skins.ts';
import type { Check } from './check.ts';

/** A prop becomes an instance, so it may close a loop or pass a limit that no scene shows by itself. */
export const checkSkins: Check = (catalog, report) => {
  for (const { row, document, path } of catalog.placedRows('skin', 'skins')) {
    const resolver = new SceneResolver(withProps(catalog, row));
    for (const [index, { on, scene }] of row.props.entries()) {
      try {
        resolver.resolve(on);
      } catch (error) {
        if (!(error instanceof ContentFault)) throw error;
        const message = `${row.id} cannot put ${scene} on ${on}. ${error.message}`;
        report(document, { path: [...path, 'props', index], message });
      }
    }
  }
};
