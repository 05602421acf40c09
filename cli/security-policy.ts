/**
 * The Content-Security-Policy that the player and the editor work under. `docs/hosts/hosting.md` gives the reason for each
 * source, and every browser test runs under it.
 */
export function securityPolicy(analyticsHost?: string): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "font-src 'self' data:",
    "media-src 'self' blob:",
    `connect-src 'self' data: blob:${analyticsHost ? ` ${analyticsHost}` : ''}`,
    "worker-src 'self' blob:",
    "frame-src 'self'",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}
