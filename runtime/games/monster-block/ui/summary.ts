import { titleFor } from '../rules/content.ts';
import { multiplier } from '../rules/scoring.ts';
import { textOf } from './host.ts';
import type { MonsterHost } from './host.ts';

/** A finished round in words, for the result screen and the score card alike. */
export interface Summary {
  heading: string;
  title: string;
  score: string;
  figures: [label: string, value: string][];
}

export function summaryOf(host: MonsterHost): Summary {
  const { strings } = host;
  const { state, content } = host.run;
  const title = titleFor(content, state.level, state.score);
  return {
    heading: textOf(host, `banner.${state.phase}`),
    title: title ? strings.text(title.text) : '',
    score: strings.figure(state.score),
    figures: [
      [textOf(host, 'result.destroyed'), `${state.destroyed}/${state.buildings.length}`],
      [textOf(host, 'result.combo'), String(state.bestCombo)],
      [textOf(host, 'result.multiplier'), `×${multiplier(content.rules, state.bestCombo)}`],
    ],
  };
}
