// The peer of `server-saves`, in a process of its own as the server is.
import { serve } from '@hono/node-server';
import { Hono } from 'hono';

const app = new Hono().put('/api/saves/:game', (context) => context.body(null, 200));

serve({ fetch: app.fetch, hostname: '127.0.0.1', port: 0 }, ({ port }) =>
  console.log(JSON.stringify({ url: `http://127.0.0.1:${port}/` })),
);
