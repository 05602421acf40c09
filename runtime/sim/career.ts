// What a player carries from run to run. Rules never see it: it gives a run its options, and is settled after it.
import { Unreadable } from '../content/migrate.ts';
import type { CompiledSchema } from '../content/schema.ts';
import { validate } from '../content/validate.ts';
import type { Career, Refusal } from './game.ts';
import type { Save } from './save.ts';

/** A copy with its schema's defaults filled in. */
export function readProfile(schema: CompiledSchema | undefined, progress: object): object {
  const profile = structuredClone(progress);
  const [fault] = schema ? validate(schema, profile, 'The profile') : [];
  if (fault) throw new Unreadable(fault.message);
  return profile;
}

export function withProfile(save: Save, profile: object): Save {
  return { ...save, progress: { ...profile } };
}

/** The save after a purchase, or as it was with the reason why not. */
export function buyIn<Content>(
  career: Career<Content, unknown, object>,
  content: Content,
  save: Save,
  offer: string,
): { save: Save; refusal?: Refusal } {
  const sale = career.buy(content, career.read(save.progress), offer);
  return 'reason' in sale ? { save, refusal: sale } : { save: withProfile(save, sale.profile) };
}
