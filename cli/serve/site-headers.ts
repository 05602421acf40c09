import { securityPolicy } from '../security-policy.ts';

/** Their files are named by their hash, and never change. */
const IMMUTABLE_FOLDERS = ['assets/', 'content/files/', 'content/releases/'];

/** What `docs/hosts/hosting.md` asks a host to send with the file at `path`. */
export function siteHeaders(path: string, analyticsHost?: string): Record<string, string> {
  const isImmutable = IMMUTABLE_FOLDERS.some((folder) => path.startsWith(folder));
  const framing = path === 'editor.html' ? "; frame-ancestors 'none'" : '';
  return {
    'Cache-Control': isImmutable ? 'public, max-age=31536000, immutable' : 'no-cache',
    'Content-Security-Policy': securityPolicy(analyticsHost) + framing,
    'X-Content-Type-Options': 'nosniff',
    'Referrer-Policy': 'strict-origin-when-cross-origin',
  };
}
