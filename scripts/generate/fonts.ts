// The editor speaks English, which takes a third of Inter's Latin file. The browser fetches that for any other letter.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import subsetFont from 'subset-font';

const WEIGHTS = [400, 600];
const ASCII = Array.from({ length: 95 }, (_, index) => String.fromCodePoint(0x20 + index)).join('');
const SIGNS = '\u00a0°±²·×÷–—‘’“”•…↑↓−';
const OPTIONS = { targetFormat: 'woff2', keepFeatures: ['kern', 'tnum'] } as const;

/** Writes `english.css` and its fonts into `folder`. It must come after the whole font's style sheets. */
export async function generateFonts(root: string, folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const range = ['U+20-7e', ...SIGNS.split('').map((sign) => `U+${sign.charCodeAt(0).toString(16)}`)];
  const faces: string[] = [];
  for (const weight of WEIGHTS) {
    const whole = join(root, `node_modules/@fontsource/inter/files/inter-latin-${weight}-normal.woff2`);
    const file = `inter-english-${weight}.woff2`;
    writeFileSync(join(folder, file), await subsetFont(readFileSync(whole), ASCII + SIGNS, OPTIONS));
    faces.push(`@font-face {
  font-family: Inter;
  font-weight: ${weight};
  font-display: swap;
  src: url(./${file}) format('woff2');
  unicode-range: ${range.join(', ')};
}
`);
  }
  writeFileSync(join(folder, 'english.css'), faces.join(''));
}
