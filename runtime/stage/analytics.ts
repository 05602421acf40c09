import type { Schemas } from '../content/generated/types.ts';

export type Track = (event: string, properties?: Record<string, unknown>) => void;

/** Until content names a key and a host, it does nothing and PostHog's code is never fetched. */
export function startAnalytics(settings: Schemas['analytics'] | undefined, game: string): Track {
  const { key, host } = settings ?? {};
  if (!key || !host) return () => {};
  const loading = import('posthog-js/dist/module.slim.no-external.js').then(({ default: posthog }) =>
    posthog.init(key, {
      api_host: host,
      autocapture: false,
      capture_pageview: false,
      advanced_disable_flags: true,
      persistence: 'localStorage',
      person_profiles: 'never',
    }),
  );
  // A blocker that keeps the library out must not disturb the game.
  const client = loading.catch(() => undefined);
  const track: Track = (event, properties) =>
    void client.then((posthog) => posthog?.capture(event, { game, ...properties }));
  track('$pageview');
  return track;
}
