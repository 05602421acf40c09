import type { Schemas } from '../content/generated/types.ts';
import type { Session } from './session.ts';

function propertiesOf(theme: Schemas['game']['theme']): string {
  if (!theme) return '';
  const { scheme, ground, raised, text, faint, accent, onAccent } = theme;
  return `color-scheme: ${scheme}; --ground: ${ground}; --raised: ${raised}; --text: ${text};
    --faint: ${faint}; --accent: ${accent}; --on-accent: ${onAccent}`;
}

/** Keeps the page's colours, title, language and motion in step with the game and the settings. */
export function attachTheme(session: Session): void {
  const page = document.documentElement;
  let shown: unknown[] = [];
  session.on('change', () => {
    const { about, strings } = session;
    const { reducedMotion } = session.parts.settings;
    const now = [about, strings, reducedMotion];
    if (now.every((source, index) => source === shown[index])) return;
    shown = now;
    page.style.cssText = propertiesOf(about.theme);
    page.lang = strings.language;
    page.classList.toggle('reduced-motion', reducedMotion);
    document.title = strings.text(about.title);
  });
}
