import type { Placement } from '../../../scene/placement.ts';
import type { Sponsor } from './dressed-city.ts';

/** A scene may show the mark twice, such as once on each side. */
const MARKS = [
  { wordmark: 'wordmark', logo: 'logo' },
  { wordmark: 'wordmark-2', logo: 'logo-2' },
];

export function applyBrand(placement: Placement, { wordmark, logo, color }: Sponsor): void {
  placement.paint('paint', color);
  for (const nodes of MARKS) {
    if (logo === undefined) placement.write(nodes.wordmark, wordmark);
    else placement.show(nodes.wordmark, false).picture(nodes.logo, logo);
  }
}
