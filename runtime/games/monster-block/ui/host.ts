import { rowOf } from '../../../content/catalog.ts';
import type { Host } from '../../../player/presentation.ts';
import type { Character, Command } from '../generated/types.ts';
import type { MonsterContent } from '../rules/content.ts';
import type { MonsterState } from '../rules/state.ts';
import type { MonsterString } from '../string-ids.ts';

export type MonsterHost = Host<MonsterContent, MonsterState, Command>;

/** Takes only the ids that validation guards. */
export function textOf(
  { strings }: MonsterHost,
  id: MonsterString,
  values?: Record<string, string | number>,
): string {
  return strings.text(id, values);
}

export function characterOf({ run }: MonsterHost): Character {
  return rowOf(run.content.characters, run.state.character);
}

/** The rendered preview, or for a character without one, its scene as it is drawn now. */
export function portraitOf(host: MonsterHost, { preview, scene }: Character): string {
  return preview ? host.assetUrl(preview) : host.stage.picture(scene, { idle: 0 });
}
