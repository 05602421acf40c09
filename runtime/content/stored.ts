// Reads what is not content but has a versioned format and a schema all the same: replays, saves and profile lists.
import { schemas } from './generated/schemas.js';
import type { Schemas } from './generated/types.ts';
import { migrate, Unreadable } from './migrate.ts';
import type { Format } from './migrate.ts';
import { ParsedText } from './parse.ts';
import { isRecord } from './pointer.ts';
import { validate } from './validate.ts';

export function parseBytes(bytes: Uint8Array): unknown {
  const text = new TextDecoder().decode(bytes);
  if (text.includes('\0')) throw new Unreadable('This file is not UTF-8 text.');
  const { value, findings } = new ParsedText(text);
  if (findings[0]) throw new Unreadable(`Line ${findings[0].line}: ${findings[0].message}`);
  return value;
}

/** Migrates a value and fills in its defaults, in place. Throws `Unreadable`, or `TooNew`. */
export function readStored<Name extends 'replay' | 'save' | 'profiles'>(
  format: Format<Name>,
  value: unknown,
): Schemas[Name] {
  const { name } = format;
  if (!isRecord(value) || value.format !== `diorama-${name}`)
    throw new Unreadable(`This is not a ${name} file.`);
  migrate(format, value);
  const schema = schemas[name];
  const [fault] = schema ? validate(schema, value, `The ${name}`) : [];
  if (fault) throw new Unreadable(fault.message);
  return value as unknown as Schemas[Name];
}
