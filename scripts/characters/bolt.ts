// Bolt: a blue wind-up robot, 4.9 tall.
import { WHITE } from './eyes.ts';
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
import { keyed, quiver, sway, together, type Motion, type Pose } from './poses.ts';
import { ball, type Point } from './solids.ts';
import { oval, patch, shell, tube, type Knot, type Outline } from './surfaces.ts';

const BLUE = '#3d8fe6';
const SKY = '#6db8f5';
const DEEP_BLUE = '#2c69c4';
const NAVY = '#1b2a4a';
const STEEL = '#56688c';
const CREAM = '#fff1d2';
const YELLOW = '#ffc531';
const CORAL = '#ff6f55';
const GLOW = '#c4fcff';
const EYE: Point = [0.82, 3.76, 0.4];

const bones: Bone[] = [
  { name: 'root', at: [0, 0, 0] },
  { name: 'hips', parent: 'root', at: [0, 1.25, 0] },
  { name: 'chest', parent: 'hips', at: [0, 1.6, 0] },
  { name: 'head', parent: 'chest', at: [0, 2.9, 0] },
  { name: 'aerial', parent: 'head', at: [0, 4.2, 0] },
  { name: 'key', parent: 'chest', at: [-1, 2.25, 0] },
  ...pairedBones(
    { name: 'eyeR', parent: 'head', at: EYE },
    { name: 'browR', parent: 'head', at: [0.7, 4.26, 0.42] },
    { name: 'armR', parent: 'chest', at: [0, 2.55, 1.25] },
    { name: 'forearmR', parent: 'armR', at: [0, 1.95, 1.55] },
    { name: 'handR', parent: 'forearmR', at: [0.3, 0.95, 1.62] },
    { name: 'footR', parent: 'root', at: [0, 0.3, 0.6] },
  ),
];

const skull = ball([0.05, 3.58, 0], [0.82, 0.7, 1.05], { squareness: 3.6, pitch: 8 });
const trunk = ball([0, 2.15, 0], [0.82, 0.78, 1.02], { squareness: 3.2 });
const forearm = ball([0.12, 1.55, 1.6], [0.55, 0.52, 0.53], { squareness: 3, pitch: 16 });
const FACE = { pitch: 8 };
const SCREEN = oval(0.84, 0.52, { sides: 24, squareness: 3.4 });
const screen = patch(skull, [0.8, 3.68, 0], SCREEN, { ...FACE, rings: 4, lift: 0.025 });
const rim = screen.vertices.slice(-SCREEN.length).map(({ position }): Knot => [position.toArray(), 0.055]);
const bezel = [...rim, ...rim.slice(0, 1)];
const LIGHTNING: Outline = [
  [0.06, 0.1],
  [0.16, 0.42],
  [-0.26, -0.07],
  [-0.06, -0.1],
  [-0.16, -0.42],
  [0.26, 0.07],
];

/** Something that shows on the screen of the face; a higher `layer` covers a lower one. */
function onScreen(at: Point, outline: Outline, color: string, bone: string, layer: number): Part {
  return bright(
    part(patch(skull, at, outline, { ...FACE, rings: 2, lift: 0.035 + 0.014 * layer }), color, bone),
  );
}

const head: Part[] = [
  part(shell(skull, 8), fade(BLUE, 3.2, SKY, 4.4), 'head'),
  part(tube(bezel, 6), CREAM, 'head'),
  bright(part(screen, NAVY, 'head')),
  onScreen([0.85, 3.35, 0], oval(0.2, 0.06, { smile: 0.07 }), GLOW, 'head', 1),
  part(shell(ball([0, 4.26, 0], [0.26, 0.12, 0.26]), 3), CREAM, 'head'),
  part(
    tube(
      [
        [[0, 4.25, 0], 0.055],
        [[0, 4.6, 0], 0.045],
      ],
      6,
    ),
    STEEL,
    'aerial',
  ),
  part(shell(ball([0, 4.7, 0], 0.2), 4), CORAL, 'aerial'),
  ...pairedParts(
    onScreen([0.82, 3.79, 0.42], oval(0.26, 0.29, { sides: 14, squareness: 2.3 }), GLOW, 'eyeR', 1),
    onScreen([0.82, 3.78, 0.38], oval(0.16, 0.21), NAVY, 'eyeR', 2),
    onScreen([0.82, 3.87, 0.43], oval(0.065, 0.075, { sides: 8 }), WHITE, 'eyeR', 3),
    onScreen([0.85, 3.4, 0.6], oval(0.11, 0.055, { sides: 8 }), '#ff8f9a', 'head', 1),
    part(
      tube(
        [
          [[0.72, 4.29, 0.22], 0.085],
          [[0.66, 4.23, 0.64], 0.085],
        ],
        6,
      ),
      YELLOW,
      'browR',
    ),
    part(shell(ball([0.03, 3.55, 1.08], [0.36, 0.36, 0.16], { squareness: 2.3 }), 4), YELLOW, 'head'),
    part(shell(ball([0.03, 3.55, 1.22], [0.17, 0.17, 0.12]), 2), CORAL, 'head'),
    ...[3.45, 3.7].map((up) =>
      part(
        patch(skull, [-0.8, up, 0.3], oval(0.22, 0.06, { sides: 8, squareness: 4 }), { yaw: 180 }),
        DEEP_BLUE,
        'head',
      ),
    ),
  ),
];

const keyWing = ball([-1.2, 2.25, 0.38], [0.3, 0.11, 0.36]);

const body: Part[] = [
  part(shell(trunk, 7), fade(DEEP_BLUE, 1.3, BLUE, 2.4), 'chest'),
  part(
    patch(trunk, [0.8, 2.15, 0], oval(0.62, 0.52, { sides: 20, squareness: 3 }), { rings: 3 }),
    CREAM,
    'chest',
  ),
  part(patch(trunk, [0.8, 2.15, 0], LIGHTNING, { rings: 2, lift: 0.04 }), CORAL, 'chest'),
  part(shell(ball([0, 1.3, 0], [0.6, 0.34, 0.78], { squareness: 2.6 }), 4), STEEL, 'hips'),
  part(
    tube(
      [
        [[-0.75, 2.25, 0], 0.12],
        [[-1.2, 2.25, 0], 0.12],
      ],
      7,
    ),
    YELLOW,
    'key',
  ),
  ...pairedParts(
    part(shell(keyWing, 4), YELLOW, 'key'),
    ...[90, -90].map((pitch) =>
      part(patch(keyWing, [-1.2, 2.25, 0.44], oval(0.13, 0.13, { sides: 8 }), { pitch }), '#b97a14', 'key'),
    ),
  ),
];

function finger(right: number): Part {
  return part(
    tube(
      [
        [[0.58, 0.98, right], 0.15],
        [[0.66, 0.7, right], 0.16],
        [[0.46, 0.54, right], 0.14],
      ],
      7,
    ),
    CREAM,
    'handR',
  );
}

const limbs = pairedParts(
  part(shell(ball([0, 2.6, 1.3], [0.52, 0.46, 0.5], { squareness: 2.3 }), 5), YELLOW, 'armR'),
  part(
    tube(
      [
        [[0, 2.45, 1.35], 0.24],
        [[0.02, 1.85, 1.58], 0.24],
      ],
      8,
    ),
    STEEL,
    byHeight({ forearmR: 1.9, armR: 2.4 }),
  ),
  part(shell(forearm, 5), fade(BLUE, 1.2, SKY, 2.3), 'forearmR'),
  part(patch(forearm, [0.12, 1.58, 2], oval(0.2, 0.2, { sides: 10 }), { yaw: -90 }), YELLOW, 'forearmR'),
  part(shell(ball([0.3, 0.9, 1.62], [0.42, 0.38, 0.46], { squareness: 2.8, pitch: 16 }), 4), CREAM, 'handR'),
  ...[1.36, 1.62, 1.88].map(finger),
  part(
    tube(
      [
        [[0, 1.25, 0.5], 0.26],
        [[0, 0.6, 0.6], 0.26],
      ],
      8,
      2,
    ),
    STEEL,
    byHeight({ footR: 0.6, hips: 1.25 }),
  ),
  part(shell(ball([0.12, 0.46, 0.62], [0.62, 0.38, 0.46], { squareness: 3 }), 5), BLUE, 'footR'),
  part(shell(ball([0.18, 0.12, 0.62], [0.74, 0.12, 0.52], { squareness: 3.5 }), 4), CREAM, 'footR'),
  part(shell(ball([0.58, 0.34, 0.62], [0.3, 0.24, 0.4], { squareness: 2.4 }), 3), CORAL, 'footR'),
);

function windDown(turns: number): Motion {
  return (phase) => ({ key: { roll: 360 * turns * phase } });
}

const GUARD: Pose = { ...FIERCE, arm: { pitch: 5 }, forearm: { pitch: 80 } };
const COCKED: Pose = {
  ...FIERCE,
  chest: { yaw: -26, pitch: 5 },
  head: { yaw: 18 },
  armR: { pitch: -30, roll: -8 },
  forearmR: { pitch: 110 },
  armL: { pitch: 15 },
  forearmL: { pitch: 80 },
};
const PUNCH: Pose = {
  ...FIERCE,
  hips: { stretch: -0.06, forward: -0.15 },
  chest: { yaw: 24, pitch: -5 },
  head: { yaw: -20, pitch: 5 },
  armR: { pitch: 84, roll: 10, yaw: -4, forward: -0.36 },
  forearmR: { pitch: -6 },
  armL: { pitch: -30 },
  forearmL: { pitch: 95 },
};
const FLEX: Pose = { arm: { pitch: 4, roll: 14, forward: -0.1 }, forearm: { pitch: 80 } };

export const bolt: Character = {
  id: 'bolt',
  bones,
  parts: [...head, ...body, ...limbs],
  clips: clipsOf({
    // The key on its back pulls the middle of its bounds, about which the game turns it, off the body.
    stance: { root: { forward: -0.28 } },
    idle: together(windDown(1), { forearm: { pitch: 10 } }, sway({ aerial: { roll: 9 } }, 3, 0.4)),
    run: together(
      windDown(1),
      { arm: { roll: 13, pitch: -10 }, forearm: { pitch: 64 }, aerial: { pitch: 14 } },
      sway({ armR: { pitch: -34 }, armL: { pitch: 34 } }, 1, 0.25),
      sway({ aerial: { pitch: 16 } }, 2, 0.42),
    ),
    attack: together(
      windDown(1),
      keyed([0, GUARD], [0.1, COCKED], [IMPACT, PUNCH], [0.5, PUNCH], [1, GUARD]),
      quiver({ aerial: { pitch: -38 }, forearmR: { up: 0.12 } }, IMPACT, 2),
    ),
    stomp: together(
      windDown(1),
      keyed(
        [0, {}],
        [0.15, { arm: { pitch: 140, roll: 14, forward: -0.12 }, forearm: { pitch: 20 } }],
        [IMPACT, FLEX],
        [0.55, FLEX],
        [1, {}],
      ),
      quiver({ aerial: { roll: 40 } }, IMPACT, 3),
    ),
    holding: { armR: { pitch: 140, roll: -4, up: 0.2 }, forearmR: { pitch: 24 } },
    released: { armR: { pitch: 50, roll: 12, forward: -0.22 }, forearmR: { pitch: 5 } },
  }),
};
