import type { Catalog } from '../../../content/catalog.ts';
import type {
  LookDocument,
  RulesDocument,
  SceneryPart,
  SceneryRow,
  SponsorDocument,
} from '../generated/types.ts';
import type { MonsterContent } from '../rules/content.ts';
import { distance } from '../rules/geometry.ts';
import { homeOf } from '../rules/layout.ts';
import type { Pieces } from '../rules/layout.ts';

export interface Sponsor {
  wordmark: string;
  /** An asset, shown in the wordmark's place. */
  logo?: string | undefined;
  color: string;
}

export type Role = SceneryPart['role'];

/** A layout with the scenes that draw it. It needs no run. */
export interface DressedCity<City extends Pieces = Pieces> {
  layout: City;
  look: LookDocument;
  sizes: RulesDocument['building'];
  /** The scenes of each role, in the order that the table lists them. */
  scenes: ReadonlyMap<Role, readonly string[]>;
  sponsor?: Sponsor | undefined;
  /** The sponsor's scenery, by the id of the building or the car that carries it. */
  branded: ReadonlyMap<string, SceneryPart>;
}

const CITY_ROWS: SceneryRow['id'][] = ['city_building', 'city_car', 'city_decor'];
const SPONSOR_ROW: SceneryRow['id'] = 'tripo_scenery';

export function sponsorOf(catalog: Catalog): SponsorDocument | undefined {
  return catalog.find('sponsor') && catalog.document('sponsor', 'monster-block/sponsor');
}

/** Deals parts out at even steps along their carriers, so that they never crowd one corner of the city. */
function spread(parts: SceneryPart[], carriers: { id: string }[]): [string, SceneryPart][] {
  return parts.flatMap((part, index): [string, SceneryPart][] => {
    const carrier = carriers[Math.floor(((index + 0.5) * carriers.length) / parts.length)];
    return carrier ? [[carrier.id, part]] : [];
  });
}

function brand(pieces: Pieces, parts: SceneryPart[]): Map<string, SceneryPart> {
  const { buildings, cars } = pieces;
  const home = homeOf(pieces) ?? { x: 0, z: 0 };
  const forCars = parts.filter(({ role }) => role === 'car-branding');
  const forBuildings = parts.filter(({ role }) => role !== 'car-branding');
  const nearestFirst = buildings.toSorted((a, b) => distance(a, home) - distance(b, home));
  return new Map([...spread(forBuildings, nearestFirst), ...spread(forCars, cars)]);
}

export function dressCity<City extends Pieces>(
  { catalog, rules }: MonsterContent,
  layout: City,
  sponsor?: Sponsor,
): DressedCity<City> {
  const rows = catalog.rows('scenery', 'monster-block/scenery');
  const scenes = new Map<Role, string[]>();
  for (const { role, scene } of CITY_ROWS.flatMap((id) => rows.get(id)?.parts ?? [])) {
    scenes.set(role, [...(scenes.get(role) ?? []), scene]);
  }
  return {
    layout,
    look: catalog.document(catalog.nameOf('look'), 'monster-block/look'),
    sizes: rules.building,
    scenes,
    sponsor,
    branded: brand(layout, (sponsor && rows.get(SPONSOR_ROW)?.parts) ?? []),
  };
}

/** One of a role's scenes, counting round and round. A role with none gives a name that draws nothing. */
export function sceneFor({ scenes }: DressedCity, role: Role, variant = 0): string {
  const choices = scenes.get(role);
  return choices?.[Math.floor(variant) % choices.length] ?? '';
}
