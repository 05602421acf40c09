import type { Baker } from '../../../sim/game.ts';

export const footprintBaker: Baker = {
  name: 'footprints',
  title: 'Bake footprints',
  description: 'Bake Monster Block’s collision footprints from the characters’ models.',
  load: async () => (await import('./bake-footprints.ts')).bakeFootprints,
};
