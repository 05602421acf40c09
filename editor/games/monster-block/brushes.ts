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
import { nextDoor } from './next-door.ts';
import { above, INK, sketchBody, sketchCage, sketchFacing, sketchLoop, standingAt } from './outlines.ts';
import { paletteOf } from './palette.ts';
import { editsFor, judge } from './proposal.ts';
import type { Proposal, Stance, Verdict } from './proposal.ts';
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

interface Trial extends Verdict {
  stance: Stance;
  proposal: Proposal;
}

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
  readonly #choices: Choices = {
    kind: '',
    floors: 3,
    roof: '',
    color: '',
    carColor: '',
    decor: '',
    degrees: 0,
  };
  /** A pointer moves many times within one step of the grid, and the rules are asked once. */
  #aimed: { survey: Survey; key: string; trial: Trial } | undefined;
  /** Where a stroke last was. Until the pointer moves on, a preview would only hide what was just put down. */
  #stroked: Point | undefined;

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

  #try(stamp: Stamp, survey: Survey, stance: Stance): Trial {
    const proposal = stamp.propose(survey, stance, this.#choices);
    return { stance, proposal, ...judge(this.scene, survey, proposal) };
  }

  /** What a press would do. Unless Shift is held, a building joins the one that it is put beside. */
  #aim(stamp: Stamp, survey: Survey, stance: Stance, shift: boolean): Trial {
    const key = JSON.stringify([stamp.id, stance, shift, this.#choices]);
    if (this.#aimed?.survey === survey && this.#aimed.key === key) return this.#aimed.trial;
    const free = this.#try(stamp, survey, stance);
    const building = free.after?.pieces.buildings.find(({ id }) => id === free.proposal[0].id);
    const joined = building && !shift && nextDoor(building, survey.pieces.buildings);
    const trial = joined ? this.#try(stamp, survey, joined) : free;
    this.#aimed = { survey, key, trial };
    return trial;
  }

  #hover(stamp: Stamp, pointing: Pointing, sketch: Sketch): void {
    const survey = surveyOf(this.scene);
    const stance = survey && this.#stance(survey, pointing);
    if (!stance || this.#isGenerated(survey)) return;
    if (this.#stroked && distance(this.#stroked, stance) === 0) return;
    this.#stroked = undefined;
    const { proposal, after, objection } = this.#aim(stamp, survey, stance, pointing.shift);
    if (after) sketchPiece(sketch, after, proposal[0].id, objection === undefined ? INK.fine : INK.fault);
  }

  #press(stamp: Stamp, pointing: Pointing, gesture: Gesture): ((pointing: Pointing) => void) | void {
    const { scene } = this;
    const survey = surveyOf(scene);
    const pressed = survey && this.#stance(survey, pointing);
    if (!pressed) return;
    if (this.#isGenerated(survey)) throw new Refused(BAKE_FIRST);
    const put = ({ stance, proposal }: Trial): void => {
      const [{ id }] = proposal;
      scene.project.edit(`${stamp.verb} ${id}`, editsFor(scene, proposal), gesture);
      this.#choices.degrees = stance.degrees;
      scene.look({ selected: [id] });
    };
    const first = this.#aim(stamp, survey, pressed, pointing.shift);
    if (first.objection !== undefined) throw new Refused(`It does not fit here: ${first.objection}`);
    put(first);
    this.#stroked = pressed;
    let tried = first.stance.degrees;
    return (now) => {
      const { ray, shift } = now;
      this.#stroked = this.#stance(survey, now);
      const point = onGround(ray, pressed.y);
      if (!point || distance(pressed, point) < LEAST_DRAG) return;
      const step = shift ? 1 : TURN_STEP;
      const steps = Math.round((angleOf(offset(pressed, point)) * 180) / Math.PI / step);
      const degrees = (steps * step + 360) % 360;
      if (degrees === tried) return;
      tried = degrees;
      const turned = this.#try(stamp, survey, { ...first.stance, degrees });
      if (turned.objection === undefined) put(turned);
    };
  }
}
