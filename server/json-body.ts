import type { Context, MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { Refusal } from './refusal.ts';

const UTF8 = new TextDecoder('utf-8', { fatal: true });

export function cappedBody(maxSize: number): MiddlewareHandler {
  const onError = (): never => {
    throw new Refusal('too-large', `The body may have at most ${maxSize.toLocaleString('en')} bytes.`);
  };
  const countChunks = bodyLimit({ maxSize, onError });
  return async (context, next) => {
    // Node holds a body to its stated length. Taking that on trust spares each save a web stream.
    const length = context.req.header('Content-Length');
    if (length === undefined) return countChunks(context, next);
    return Number(length) > maxSize ? onError() : next();
  };
}

async function parsedBody(context: Context): Promise<{ text: string; value: unknown }> {
  try {
    const text = UTF8.decode(await context.req.arrayBuffer());
    return { text, value: JSON.parse(text) };
  } catch {
    // The parser's own message quotes the body, which may hold a password.
    throw new Refusal('bad-request', 'The body is not JSON in UTF-8.');
  }
}

export async function jsonObject(context: Context): Promise<{ text: string; value: object }> {
  const { text, value } = await parsedBody(context);
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) return { text, value };
  throw new Refusal('bad-request', 'The body must be a JSON object.');
}

export async function textFields<Key extends string>(
  context: Context,
  ...keys: Key[]
): Promise<Record<Key, string>> {
  const { value } = await jsonObject(context);
  const missing = keys.find((key) => typeof Reflect.get(value, key) !== 'string');
  if (missing) throw new Refusal('bad-request', `The body needs "${missing}", as text.`);
  return value as Record<Key, string>;
}
