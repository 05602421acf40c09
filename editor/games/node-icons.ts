import {
  Building2,
  Car,
  DoorOpen,
  Flag,
  Gem,
  Grid3x3,
  MapPin,
  Mountain,
  Skull,
  Sprout,
  Square,
  TreeDeciduous,
} from 'lucide';
import type { IconNode } from 'lucide';

/** For the games' own types of node. A type that has none here gets a general one. */
export const GAME_NODE_ICONS: ReadonlyMap<string, IconNode> = new Map([
  ['platform', Square],
  ['building', Building2],
  ['car', Car],
  ['spawn', MapPin],
  ['decor', TreeDeciduous],
  ['terrain', Mountain],
  ['portal', DoorOpen],
  ['checkpoint', Flag],
  ['vein', Gem],
  ['lawn', Grid3x3],
  ['grave', Skull],
  ['plant', Sprout],
]);
