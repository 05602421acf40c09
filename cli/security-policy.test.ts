import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { securityPolicy } from './security-policy.ts';

it('is the policy that the hosting page states', () => {
  const page = readFileSync('docs/hosts/hosting.md', 'utf8');
  const stated = /^Content-Security-Policy:\n((?: {2}.*\n)+)/m.exec(page)[1];
  expect(stated.trim().replaceAll(/\s+/g, ' ')).toBe(securityPolicy());
  expect(securityPolicy('https://eu.i.posthog.com')).toContain(/`(connect-src 'self'.*?)`/.exec(page)[1]);
});
