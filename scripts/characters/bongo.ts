// Bongo: an orange gorilla, 4.5 tall.
import { eye, WHITE } from './eyes.ts';
import {
  bright,
  byHeight,
  fade,
  pairedBones,
  pairedParts,
  part,
  type Bone,
  type Character,
  type Part,
} from './figure.ts';
import { clipsOf, FIERCE, IMPACT } from './motions.ts';
import { keyed, quiver, sway, together, type Pose } from './poses.ts';
import { ball, melt, type Point } from './solids.ts';
import { oval, patch, shell, tube, type Knot } from './surfaces.ts';

const ORANGE = '#f58426';
const RUST = '#d95f1e';
const GOLD = '#ffa53c';
const PEACH = '#ffd9a8';
const TAN = '#eeb27c';
const BROWN = '#6e3018';
const TEAL = '#1f9a94';
const EYE: Point = [1.03, 3.55, 0.33];

const bones: Bone[] = [
  { name: 'root', at: [0, 0, 0] },
  { name: 'hips', parent: 'root', at: [-0.15, 0.9, 0] },
  { name: 'chest', parent: 'hips', at: [-0.1, 1.7, 0] },
  { name: 'head', parent: 'chest', at: [0.25, 2.8, 0] },
  { name: 'tuft', parent: 'head', at: [0.3, 4, 0] },
  ...pairedBones(
    { name: 'eyeR', parent: 'head', at: EYE },
    { name: 'browR', parent: 'head', at: [0.85, 3.92, 0.38] },
    { name: 'armR', parent: 'chest', at: [-0.1, 2.55, 1.2] },
    { name: 'forearmR', parent: 'armR', at: [-0.05, 1.75, 1.6] },
    { name: 'handR', parent: 'forearmR', at: [0.4, 0.8, 1.62] },
    { name: 'footR', parent: 'root', at: [-0.15, 0.2, 0.6] },
  ),
];

const spine = byHeight({ hips: 1.1, chest: 2 });
const trunk = melt(
  0.45,
  ball([-0.15, 2.15, 0], [1, 1, 1.2], { squareness: 2.3 }),
  ball([-0.15, 1.3, 0], [0.88, 0.75, 0.88]),
  ball([-0.65, 0.98, 0.3], 0.42),
  ball([-0.65, 0.98, -0.3], 0.42),
);
const skull = melt(0.35, ball([0.35, 3.25, 0], [0.88, 0.8, 0.95]), ball([0.25, 3.7, 0], [0.55, 0.45, 0.52]));
const muzzle = ball([1, 2.92, 0], [0.55, 0.43, 0.72], { squareness: 2.3 });
const ear = ball([0.38, 3.45, 1], [0.14, 0.3, 0.28], { yaw: -25 });

function lock(...knots: Knot[]): Part {
  return part(tube(knots, 7, 3), fade(ORANGE, 4, GOLD, 4.4), 'tuft');
}

const head: Part[] = [
  part(shell(skull, 8), ORANGE, 'head'),
  part(shell(muzzle, 7), PEACH, 'head'),
  part(
    patch(muzzle, [1.5, 2.88, 0], oval(0.48, 0.16, { sides: 18, smile: 0.16 }), { rings: 3 }),
    '#6d1f26',
    'head',
  ),
  bright(
    part(
      patch(muzzle, [1.5, 2.97, 0], oval(0.38, 0.065, { sides: 14, squareness: 3, smile: 0.07 }), {
        rings: 2,
        lift: 0.04,
      }),
      WHITE,
      'head',
    ),
  ),
  part(patch(muzzle, [1.5, 2.79, 0], oval(0.18, 0.055, { sides: 10 }), { lift: 0.04 }), '#f2707a', 'head'),
  part(shell(ball([1.36, 3.26, 0], [0.14, 0.11, 0.22]), 3), BROWN, 'head'),
  lock([[0.35, 4, 0], 0.2], [[0.36, 4.28, 0], 0.17], [[0.56, 4.43, 0.04], 0.07]),
  lock([[0.2, 3.95, 0.1], 0.2], [[0.16, 4.2, 0.24], 0.14], [[0.26, 4.3, 0.44], 0.06]),
  lock([[0.15, 3.95, -0.1], 0.2], [[0.08, 4.22, -0.2], 0.14], [[0.14, 4.36, -0.38], 0.06]),
  ...pairedParts(
    part(
      patch(skull, [1, 3.48, 0.3], oval(0.42, 0.43, { sides: 16 }), { yaw: -14, pitch: 14, rings: 3 }),
      PEACH,
      'head',
    ),
    ...eye({ at: EYE, size: [0.22, 0.32, 0.28], facing: { yaw: -18, pitch: 20 }, iris: '#2b8f86' }),
    part(
      tube(
        [
          [[0.94, 3.92, 0.15], 0.09],
          [[0.85, 3.96, 0.38], 0.105],
          [[0.74, 3.8, 0.64], 0.075],
        ],
        6,
        4,
      ),
      BROWN,
      'browR',
    ),
    part(shell(ear, 4), ORANGE, 'head'),
    part(
      patch(ear, [0.38, 3.45, 1.04], oval(0.16, 0.19, { sides: 10 }), { yaw: -25, rings: 2 }),
      PEACH,
      'head',
    ),
    part(
      patch(muzzle, [1.2, 3.18, 0.52], oval(0.12, 0.075, { sides: 10 }), { yaw: -35, pitch: 35 }),
      '#ff9a86',
      'head',
    ),
  ),
];

const body: Part[] = [
  part(shell(trunk, 8), fade(RUST, 0.7, ORANGE, 2.2), spine),
  part(patch(trunk, [0.7, 1.42, 0], oval(0.55, 0.56, { sides: 16 }), { rings: 3 }), PEACH, spine),
  part(patch(trunk, [0.7, 1.2, 0], oval(0.05, 0.05, { sides: 6 }), { lift: 0.04 }), TAN, spine),
  part(
    patch(trunk, [-1, 2.25, 0], oval(0.72, 0.55, { sides: 16, smile: 0.2 }), {
      yaw: 180,
      pitch: 10,
      rings: 3,
    }),
    GOLD,
    spine,
  ),
  ...pairedParts(
    part(
      shell(ball([0.64, 2.1, 0.38], [0.25, 0.38, 0.46], { yaw: -15, squareness: 2.4 }), 4),
      PEACH,
      'chest',
    ),
  ),
];

function finger(right: number): Part {
  return part(
    tube(
      [
        [[0.78, 0.88, right], 0.19],
        [[0.86, 0.55, right], 0.2],
        [[0.6, 0.32, right], 0.17],
      ],
      7,
      3,
    ),
    PEACH,
    'handR',
  );
}

function toe(right: number): Part {
  return part(shell(ball([0.5, 0.15, right], [0.19, 0.15, 0.14]), 2), PEACH, 'footR');
}

const limbs = pairedParts(
  part(
    tube(
      [
        [[-0.12, 2.45, 1.2], 0.62],
        [[-0.1, 1.9, 1.55], 0.46],
        [[0.1, 1.45, 1.62], 0.52],
      ],
      12,
      6,
    ),
    fade(RUST, 1, ORANGE, 2.4),
    byHeight({ forearmR: 1.5, armR: 2.1 }),
  ),
  part(
    shell(ball([0.22, 1.22, 1.62], [0.56, 0.2, 0.56], { pitch: 22, squareness: 2.5 }), 5),
    TEAL,
    'forearmR',
  ),
  part(shell(ball([0.36, 0.72, 1.62], [0.55, 0.52, 0.6], { squareness: 2.8, pitch: 15 }), 5), PEACH, 'handR'),
  ...[1.28, 1.62, 1.96].map(finger),
  part(
    tube(
      [
        [[0.35, 0.85, 1.12], 0.2],
        [[0.62, 0.6, 1], 0.16],
      ],
      7,
    ),
    PEACH,
    'handR',
  ),
  part(shell(ball([-0.2, 0.65, 0.55], [0.48, 0.58, 0.42]), 4), RUST, byHeight({ footR: 0.25, hips: 1.1 })),
  part(shell(ball([0.02, 0.19, 0.6], [0.55, 0.19, 0.38], { squareness: 2.6 }), 4), PEACH, 'footR'),
  ...[0.36, 0.6, 0.84].map(toe),
);

const GUARD: Pose = { ...FIERCE, arm: { pitch: 25, yaw: 8 }, forearm: { pitch: 70 } };
const FISTS_UP: Pose = {
  ...FIERCE,
  hips: { stretch: 0.08 },
  chest: { pitch: 10 },
  arm: { pitch: 115, roll: 8 },
  forearm: { pitch: 45, roll: 12 },
};
const SMASH: Pose = {
  ...FIERCE,
  hips: { stretch: -0.1, up: -0.08, forward: -0.1 },
  chest: { pitch: -14 },
  head: { pitch: 14 },
  arm: { pitch: 66, roll: 14, yaw: 8 },
  forearm: { pitch: 2, roll: 8 },
};
const BEAT: Pose = {
  arm: { pitch: 28, yaw: 14 },
  forearm: { pitch: 50, yaw: 22 },
  head: { pitch: 6 },
};
const POUND: Pose = { arm: { pitch: 18, roll: 14 }, forearm: { pitch: 30, roll: 8 } };

export const bongo: Character = {
  id: 'bongo',
  bones,
  parts: [...head, ...body, ...limbs],
  clips: clipsOf({
    idle: together(
      sway({ tuft: { pitch: 6 } }, 3, 0.35),
      keyed([0.5, {}], [0.58, BEAT], [0.8, BEAT], [0.9, {}]),
      (phase) =>
        phase > 0.55 && phase < 0.8
          ? sway({ forearmR: { yaw: 16 }, forearmL: { yaw: -16 } }, 12, 0.6)(phase)
          : {},
    ),
    run: together(
      { arm: { roll: 14, pitch: -4 }, forearm: { pitch: 32 } },
      sway({ armR: { pitch: -30 }, armL: { pitch: 30 } }, 1, 0.25),
      sway({ forearmR: { pitch: -14 }, forearmL: { pitch: 14 } }, 1, 0.36),
      sway({ tuft: { pitch: 14 } }, 2, 0.4),
    ),
    attack: together(
      keyed([0, GUARD], [0.11, FISTS_UP], [IMPACT, SMASH], [0.48, SMASH], [1, GUARD]),
      quiver({ tuft: { pitch: -30 }, head: { pitch: -5 } }, IMPACT, 2),
    ),
    stomp: together(
      keyed(
        [0, { arm: { roll: 12 } }],
        [0.15, { arm: { pitch: 135, roll: 20 }, forearm: { pitch: 30 } }],
        [IMPACT, POUND],
        [0.45, POUND],
        [1, {}],
      ),
      quiver({ tuft: { pitch: -30 } }, IMPACT, 2),
    ),
    holding: { armR: { pitch: 140, roll: 12 }, forearmR: { pitch: 18 } },
    released: { armR: { pitch: 45, roll: 20 }, forearmR: { pitch: 10 } },
  }),
};
