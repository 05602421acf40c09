import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';

/** Takes events as PostHog's servers do, on loopback. */
export async function analyticsStandIn(page: Page) {
  // PostHog drops the events of a browser that looks automated.
  await page.addInitScript(() => {
    const looks = { webdriver: false, userAgentData: undefined, userAgent: 'Mozilla/5.0 Chrome/140' };
    for (const [name, value] of Object.entries(looks)) Object.defineProperty(navigator, name, { value });
  });
  const events = [];
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    if (body.length > 0) {
      const text = body[0] === 0x1f ? gunzipSync(body).toString() : body.toString();
      const sent = JSON.parse(text.startsWith('data=') ? atob(new URLSearchParams(text).get('data')) : text);
      events.push(...(sent.batch ?? [sent].flat()));
    }
    response
      .writeHead(200, { 'Access-Control-Allow-Origin': '*', 'Access-Control-Allow-Headers': '*' })
      .end('{}');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  server.unref();
  return { host: `http://127.0.0.1:${server.address().port}`, events };
}
