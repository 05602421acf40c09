import type { Schemas, Skin } from '../content/generated/types.ts';
import { isSameList } from '../content/memo.ts';
import type { Session } from './session.ts';

function propertiesOf(theme: Schemas['game']['theme']): string {
  if (!theme) return '';
  const { scheme, ground, raised, text, faint, accent, onAccent } = theme;
  return `color-scheme: ${scheme}; --ground: ${ground}; --raised: ${raised}; --text: ${text};
    --faint: ${faint}; --accent: ${accent}; --on-accent: ${onAccent}`;
}

/** The game's colours, and then its skin's, go on its own element, over those of its style sheets. */
function wear(root: HTMLElement, about: Schemas['game'], skin: Skin | undefined): void {
  if (skin) root.dataset.trim = skin.trim;
  root.style.cssText = '';
  const colors = { ...about.colors, ...skin?.colors };
  for (const [name, color] of Object.entries(colors)) root.style.setProperty(`--${name}`, color);
}

/** Keeps the page's colours, title, language and motion in step with the game, its skin and the settings. */
export function attachTheme(session: Session): void {
  const page = document.documentElement;
  let shown: unknown[] = [];
  session.on('change', () => {
    const { about, strings } = session;
    const { reducedMotion } = session.parts.settings;
    const { root, stage } = session.parts;
    const { skin } = stage;
    const now = [about, strings, reducedMotion, skin];
    if (isSameList(shown, now)) return;
    shown = now;
    page.style.cssText = propertiesOf(skin?.theme ?? about.theme);
    wear(root, about, skin);
    page.lang = strings.language;
    page.classList.toggle('reduced-motion', reducedMotion);
    document.title = strings.text(about.title);
  });
}
