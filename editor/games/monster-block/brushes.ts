import type { Ray } from 'three';
import { bodyOf } from '../../../runtime/games/monster-block/rules/body.ts';
import { angleOf, distance, offset } from '../../../runtime/games/monster-block/rules/geometry.ts';
import type { Point } from '../../../runtime/games/monster-block/rules/geometry.ts';
import type { Gesture } from '../../project/project.ts';
import { Refused } from '../../project/refused.ts';
import { originOf } from '../../scene/node-edits.ts';
import type { OpenScene } from '../../scene/open-scene.ts';
import type { Brush, Pointing, Sketch } from '../../scene/scene-tools.ts';
import './brush-options.css';
import { brushOptions, TURN_STEP } from './brush-options.ts';
import { above, INK, sketchBody, sketchCage, sketchFacing, sketchLoop, standingAt } from './outlines.ts';
import { paletteOf } from './palette.ts';
import { editsFor, judge } from './proposal.ts';
import type { Stance, Verdict } from './proposal.ts';
import { stampsFor } from './stamps.ts';
import type { Choices, Stamp } from './stamps.ts';
import { surveyOf } from './survey.ts';
import type { Survey } from './survey.ts';

/** Places to a unit: without Shift, and with it. */
const GRID = { coarse: 2, fine: 10 };
/** A drag turns nothing until it is this long, so that an unsteady click does not. */
const LEAST_DRAG = 1.5;
const DECOR_RADIUS = 0.8;
const CAR = [
  { x: -0.5, z: -1 },
  { x: 0.5, z: -1 },
  { x: 0.5, z: 1 },
  { x: -0.5, z: 1 },
];
const HINT = 'Click to place; drag to turn it. Shift: finer steps.';
const BAKE_FIRST = 'This city is generated. Bake it first, to change it by hand.';

function onGround({ origin, direction }: Ray, y: number): Point | undefined {
  const away = (y - origin.y) / direction.y;
  if (!Number.isFinite(away) || away < 0) return undefined;
  return { x: origin.x + direction.x * away, z: origin.z + direction.z * away };
}

function sketchPiece(sketch: Sketch, { content, pieces }: Survey, id: string, color: string): void {
  const isIt = (piece: { id: string }): boolean => piece.id === id;
  for (const building of pieces.buildings.filter(isIt)) {
    sketchCage(sketch, building, color);
    sketchFacing(sketch, building, building.depth / 2, color);
  }
  for (const car of pieces.cars.filter(isIt)) {
    sketchLoop(sketch, standingAt(car, CAR), car.y, color);
    sketchFacing(sketch, car, 1, color);
  }
  for (const decor of pieces.decor.filter(isIt)) {
    sketch.circle(above(decor, decor.y), DECOR_RADIUS, color);
    sketchFacing(sketch, decor, DECOR_RADIUS, color);
  }
  for (const spawn of pieces.spawns.filter(isIt)) {
    const bodies = [...content.characters.keys()].map((character) => bodyOf(content, character));
    for (const body of bodies) sketchBody(sketch, body, spawn, color);
    sketchFacing(sketch, spawn, Math.max(...bodies.map(({ radius }) => radius)), color);
  }
}

/** The brushes of one scene, which share their settings. */
export class CityBrushes {
  readonly #choices: Choices = { kind: '', floors: 3, color: '', decor: '', degrees: 0 };
  /** A pointer moves many times within one step of the grid, and the rules are asked once. */
  #hovered: { survey: Survey; key: string; id: string; verdict: Verdict } | undefined;

  constructor(private readonly scene: OpenScene) {}

  list(survey: Survey): Brush[] {
    const hint = this.#isGenerated(survey) ? BAKE_FIRST : HINT;
    const palette = paletteOf(survey);
    return stampsFor(palette).map((stamp) => ({
      id: stamp.id,
      label: stamp.label,
      icon: stamp.icon,
      hint,
      options: (redraw) =>
        brushOptions(palette, this.#choices, stamp.settings, (changes) => {
          Object.assign(this.#choices, changes);
          redraw();
        }),
      hover: (pointing, sketch) => this.#hover(stamp, pointing, sketch),
      press: (pointing, gesture) => this.#press(stamp, pointing, gesture),
    }));
  }

  #isGenerated({ pieces }: Survey): boolean {
    return pieces.platforms.some(({ id }) => originOf(this.scene, id)?.kind === 'generated');
  }

  #stance({ pieces }: Survey, { ray, shift }: Pointing): Stance | undefined {
    const y = pieces.platforms[0]?.y ?? 0;
    const point = onGround(ray, y);
    const steps = shift ? GRID.fine : GRID.coarse;
    const snap = (value: number): number => Math.round(value * steps) / steps;
    return point && { x: snap(point.x), y, z: snap(point.z), degrees: this.#choices.degrees };
  }

  #hover(stamp: Stamp, pointing: Pointing, sketch: Sketch): void {
    const survey = surveyOf(this.scene);
    const stance = survey && this.#stance(survey, pointing);
    if (!stance || this.#isGenerated(survey)) return;
    const key = JSON.stringify([stamp.id, stance, this.#choices]);
    if (this.#hovered?.survey !== survey || this.#hovered.key !== key) {
      const proposal = stamp.propose(survey, stance, this.#choices);
      this.#hovered = { survey, key, id: proposal[0].id, verdict: judge(this.scene, survey, proposal) };
    }
    const { after, objection } = this.#hovered.verdict;
    if (after) sketchPiece(sketch, after, this.#hovered.id, objection === undefined ? INK.fine : INK.fault);
  }

  #press(stamp: Stamp, pointing: Pointing, gesture: Gesture): ((pointing: Pointing) => void) | void {
    const { scene } = this;
    const survey = surveyOf(scene);
    const stance = survey && this.#stance(survey, pointing);
    if (!stance) return;
    if (this.#isGenerated(survey)) throw new Refused(BAKE_FIRST);
    /** Gives the objection, having written nothing, if there is one. */
    const put = (degrees: number): string | undefined => {
      const proposal = stamp.propose(survey, { ...stance, degrees }, this.#choices);
      const { objection } = judge(scene, survey, proposal);
      if (objection !== undefined) return objection;
      const [{ id }] = proposal;
      scene.project.edit(`${stamp.verb} ${id}`, editsFor(scene, proposal), gesture);
      this.#choices.degrees = degrees;
      scene.look({ selected: [id] });
      return undefined;
    };
    const objection = put(stance.degrees);
    if (objection !== undefined) throw new Refused(`It does not fit here: ${objection}`);
    let tried = stance.degrees;
    return ({ ray, shift }) => {
      const point = onGround(ray, stance.y);
      if (!point || distance(stance, point) < LEAST_DRAG) return;
      const step = shift ? 1 : TURN_STEP;
      const steps = Math.round((angleOf(offset(stance, point)) * 180) / Math.PI / step);
      const degrees = (steps * step + 360) % 360;
      if (degrees !== tried) put((tried = degrees));
    };
  }
}
