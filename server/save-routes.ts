import { Hono } from 'hono';
import { ACCOUNT_LIMITS, etagOf, revisionOf } from '../runtime/stage/saves/account-protocol.ts';
import type { Saved } from '../runtime/stage/saves/account-protocol.ts';
import type { Accounts } from './accounts.ts';
import { cappedBody, jsonObject } from './json-body.ts';
import { Refusal, signedOut } from './refusal.ts';
import { NO_SAVE } from './saves.ts';
import type { Saves } from './saves.ts';
import { requireSession } from './session-cookie.ts';
import type { ApiContext, ApiEnv } from './session-cookie.ts';

function gameOf(context: ApiContext): string {
  const game = context.req.param('game') ?? '';
  if (/^[\w-]{1,64}$/.test(game)) return game;
  throw new Refusal('bad-request', 'A game’s id has 1 to 64 Latin letters, digits, hyphens or underscores.');
}

function stale(): Refusal {
  return new Refusal('stale', 'The save has changed since that revision. Fetch it again.');
}

/** The revision that a write builds on. There is no way to write blindly, so `If-Match: *` will not do. */
function baseOf({ req }: ApiContext): number {
  const tag = req.header('If-Match');
  if (tag === undefined && req.header('If-None-Match') === '*') return NO_SAVE;
  if (tag === undefined || tag === '*') {
    const message = 'Send the save’s ETag in If-Match, or "If-None-Match: *" for the first save.';
    throw new Refusal('precondition-required', message);
  }
  const revision = revisionOf(tag);
  if (revision === undefined || revision === NO_SAVE) throw stale();
  return revision;
}

export function saveRoutes(accounts: Accounts, saves: Saves): Hono<ApiEnv> {
  const routes = new Hono<ApiEnv>();

  routes.get('/:game', (context) => {
    const save = saves.read(requireSession(context, accounts).id, gameOf(context));
    if (!save) throw new Refusal('no-save', 'This account has no save of that game.');
    return context.body(save.body, 200, { 'Content-Type': 'application/json', ETag: etagOf(save.revision) });
  });

  routes.put('/:game', cappedBody(ACCOUNT_LIMITS.saveBytes), async (context) => {
    const { id } = requireSession(context, accounts);
    const [game, base] = [gameOf(context), baseOf(context)];
    switch (await saves.write(id, game, base, (await jsonObject(context)).text)) {
      case 'saved':
        return context.json<Saved>({ revision: base + 1 }, 200, { ETag: etagOf(base + 1) });
      case 'stale':
        throw stale();
      case 'signed-out':
        throw signedOut();
      case 'too-many-saves':
        throw new Refusal(
          'too-many-saves',
          `An account keeps at most ${ACCOUNT_LIMITS.savesPerAccount} saves.`,
        );
    }
  });

  return routes;
}
