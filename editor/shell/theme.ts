import { Signal } from '../project/signal.ts';
import { readPreference, writePreference } from './preferences.ts';

export type ThemeChoice = 'system' | 'dark' | 'light';

const systemDark = matchMedia('(prefers-color-scheme: dark)');
let choice = readPreference('theme') ?? 'system';

export const themeChanged = new Signal();

export function isDark(): boolean {
  return choice === 'system' ? systemDark.matches : choice === 'dark';
}

function apply(): void {
  document.documentElement.dataset.theme = isDark() ? 'dark' : 'light';
  themeChanged.emit();
}

export function chooseTheme(theme: ThemeChoice): void {
  choice = theme;
  writePreference('theme', theme);
  apply();
}

export function startTheme(): void {
  systemDark.addEventListener('change', apply);
  apply();
}
