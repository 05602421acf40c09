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

/** The save after a change to its profile, such as a purchase, or as it was with the reason why not. */
export function amendIn(
  career: Pick<Career<unknown, unknown, object>, 'read'>,
  save: Save,
  edit: (profile: object) => { profile: object } | Refusal,
): { save: Save; refusal?: Refusal } {
  const result = edit(career.read(save.progress));
  return 'reason' in result ? { save, refusal: result } : { save: withProfile(save, result.profile) };
}
