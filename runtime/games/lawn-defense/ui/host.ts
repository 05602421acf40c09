import { rowOf } from '../../../content/catalog.ts';
import type { Host } from '../../../player/presentation.ts';
import type { Refusal } from '../../../sim/game.ts';
import { campaignOf } from '../career/campaign.ts';
import type { Command, LookDocument } from '../generated/types.ts';
import { battleOf } from '../rules/battle.ts';
import type { Battle } from '../rules/battle.ts';
import type { LawnContent } from '../rules/content.ts';
import type { LawnState } from '../rules/state.ts';
import type { LawnString } from '../string-ids.ts';
import { lookOf } from '../view/look.ts';

export type LawnHost = Host<LawnContent, LawnState, Command>;

/** Takes only the ids that validation guards. */
export function textOf(
  { strings }: LawnHost,
  id: LawnString,
  values?: Record<string, string | number>,
): string {
  return strings.text(id, values);
}

export function battleIn({ run }: LawnHost): Battle {
  return battleOf(run.content, run.state);
}

export function lookIn({ run }: LawnHost): LookDocument {
  return lookOf(run.catalog);
}

/** For what the interface turns down itself, with no command sent. */
export function refuseAloud(host: LawnHost, refusal: Refusal): void {
  host.say(host.strings.reason(refusal));
  host.menu.session.parts.sound.hear({ type: 'refusal' });
}

/** Those of the campaign go by their number too. */
export function nameOfLevel({ run, strings }: LawnHost, id: string): string {
  const level = rowOf(run.content.levels, id);
  const name = strings.text(level.name);
  return campaignOf(run.content).includes(level) ? `${id} · ${name}` : name;
}

export function levelTitle(host: LawnHost): string {
  return nameOfLevel(host, host.run.state.level);
}
