import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { runAside } from './install.js';

/** Keeps Chromium from calling home, and lets it draw WebGL without a GPU. */
export const QUIET_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--enable-unsafe-swiftshader',
];

/** The headless shell comes first: with no browser window to build for each page, tests cost a quarter less. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** @param {string} name */
function onPath(name) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((file) => existsSync(file));
}

function canUseApt() {
  return process.getuid?.() === 0 && onPath('apt-get') !== undefined;
}

/** @param {string} name */
function installWithApt(name) {
  runAside(`apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${name}`);
}

/** The Chromium to test in, or undefined for Playwright's own. */
export function findBrowser() {
  return process.env.DIORAMA_BROWSER ?? NAMES.map(onPath).find((file) => file !== undefined);
}

export async function installBrowser() {
  if (findBrowser()) return;
  const { chromium } = await import('@playwright/test');
  if (existsSync(chromium.executablePath())) return;
  try {
    if (canUseApt()) installWithApt('chromium-headless-shell');
    else runAside('npx playwright install chromium');
  } catch {
    console.error(
      'Chromium could not be installed. Install it yourself, or set DIORAMA_BROWSER to its path.',
    );
    process.exit(1);
  }
}

export function findFirefox() {
  return process.env.DIORAMA_FIREFOX ?? onPath('firefox-esr') ?? onPath('firefox');
}

export function installFirefox() {
  if (findFirefox()) return;
  try {
    if (canUseApt()) return installWithApt('firefox-esr');
  } catch {
    // apt has said why.
  }
  console.error(
    'Firefox is missing. Install it (on Debian: sudo apt-get install firefox-esr), or set DIORAMA_FIREFOX to its path.',
  );
  process.exit(1);
}
