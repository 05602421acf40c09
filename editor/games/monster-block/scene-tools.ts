import { unlessFaulty } from '../../../runtime/content/problem.ts';
import type { Layer } from '../../../runtime/scene/layer.ts';
import { totalsOf } from '../../../runtime/games/monster-block/map-picture.ts';
import { dressCity, sponsorOf } from '../../../runtime/games/monster-block/view/dressed-city.ts';
import { drawStillCity } from '../../../runtime/games/monster-block/view/still-city.ts';
import type { CreateSceneTools } from '../../scene/scene-tools.ts';
import { CityBrushes } from './brushes.ts';
import { characterOverlays, layoutOverlays } from './overlays.ts';
import { surveyOf } from './survey.ts';
import type { Survey } from './survey.ts';

/** The monster at home is fainter than the one at the start, since no round has it there. */
const HOME_OPACITY = 0.4;

function drawSpawns(layer: Layer, { content, pieces }: Survey): void {
  const [character] = content.characters.values();
  if (!character) return;
  for (const spawn of pieces.spawns) {
    const monster = layer.place(character.scene, spawn.id).at(spawn).turn(spawn.yaw).size(character.height);
    monster.play('idle', 0).ghost(spawn.node.role === 'home' ? HOME_OPACITY : 1);
  }
}

function figuresOf({ content, pieces }: Survey): [string, string][] {
  const { buildings, floors, cars, basePoints } = totalsOf(content, pieces);
  const figures = { Buildings: buildings, Floors: floors, Cars: cars, 'Points at ×1': basePoints };
  return Object.entries(figures).map(([label, value]) => [label, value.toLocaleString('en')]);
}

export const sceneTools: CreateSceneTools = (scene) => {
  const brushes = new CityBrushes(scene);
  const ofCity = <Item>(read: (survey: Survey) => Item[]): Item[] => {
    const survey = surveyOf(scene);
    return survey?.isCity ? read(survey) : [];
  };
  return {
    draw(layer, catalog) {
      const survey = surveyOf(scene, catalog);
      if (!survey) return;
      unlessFaulty(() => drawStillCity(layer, dressCity(survey.content, survey.pieces, sponsorOf(catalog))));
      drawSpawns(layer, survey);
    },
    overlays() {
      const survey = surveyOf(scene);
      if (!survey) return [];
      return survey.isCity ? layoutOverlays(survey) : characterOverlays(survey);
    },
    brushes: () => ofCity((survey) => brushes.list(survey)),
    figures: () => ofCity(figuresOf),
  };
};
