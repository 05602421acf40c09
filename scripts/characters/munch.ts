// Munch: a green dinosaur, 5.6 tall.
import { MathUtils } from 'three';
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
import { keyed, quiver, sway, together, type Motion, type Pose } from './poses.ts';
import { ball, melt, type Point } from './solids.ts';
import { oval, patch, shell, tube } from './surfaces.ts';

const GREEN = '#62b648';
const LIME = '#86cb55';
const DARK_GREEN = '#2f7a3c';
const CREAM = '#ffedbd';
const TAN = '#ecc98a';
const ORANGE = '#ff8a2b';
const PINK = '#ff9a86';
const MOUTH = '#7c2433';
const EYE: Point = [0.92, 4.68, 0.5];

const bones: Bone[] = [
  { name: 'root', at: [0, 0, 0] },
  { name: 'hips', parent: 'root', at: [0, 1.1, 0] },
  { name: 'chest', parent: 'hips', at: [0, 2.2, 0] },
  { name: 'head', parent: 'chest', at: [0.1, 3.3, 0] },
  { name: 'jaw', parent: 'head', at: [0.1, 3.55, 0] },
  { name: 'tail1', parent: 'hips', at: [-0.7, 1.25, 0] },
  { name: 'tail2', parent: 'tail1', at: [-1.4, 1.15, 0] },
  { name: 'tail3', parent: 'tail2', at: [-1.9, 1.65, 0] },
  ...pairedBones(
    { name: 'eyeR', parent: 'head', at: EYE },
    { name: 'browR', parent: 'head', at: [0.6, 5.12, 0.55] },
    { name: 'armR', parent: 'chest', at: [0.25, 2.7, 0.8] },
    { name: 'forearmR', parent: 'armR', at: [0.5, 2.3, 1.2] },
    { name: 'handR', parent: 'forearmR', at: [1.02, 2.25, 1.25] },
    { name: 'footR', parent: 'root', at: [0.1, 0.25, 0.85] },
  ),
];

const spine = byHeight({ hips: 1.5, chest: 2.7 });
const tailBones: Part['weights'] = ({ x, y }) => {
  const middle = MathUtils.smoothstep(-x, 1, 1.7);
  const tip = middle * MathUtils.smoothstep(y, 1.4, 2.1);
  return { tail1: 1 - middle, tail2: middle - tip, tail3: tip };
};
const armBones: Part['weights'] = ({ x }) => {
  const bent = MathUtils.smoothstep(x, 0.3, 0.8);
  return { armR: 1 - bent, forearmR: bent };
};

const trunk = melt(0.5, ball([0.05, 1.75, 0], [1.22, 1.2, 1.22]), ball([0.08, 2.8, 0], [0.85, 0.85, 0.86]));
const skull = melt(
  0.3,
  ball([0.25, 4.17, 0], [1.08, 0.92, 1.14], { squareness: 2.2 }),
  ball([1.15, 3.92, 0], [0.74, 0.48, 0.92], { squareness: 2.4 }),
  ball([0.42, 3.8, 0.76], 0.5),
  ball([0.42, 3.8, -0.76], 0.5),
);
const jaw = ball([0.85, 3.3, 0], [0.96, 0.34, 0.9], { squareness: 2.4, pitch: -7 });

/** A rounded plate on the back, pointing `pitch` degrees from straight up towards the tail. */
function spike(
  [forward, up]: [number, number],
  size: number,
  pitch: number,
  bone: Parameters<typeof part>[2],
): Part {
  const angle = MathUtils.degToRad(pitch);
  const tip: Point = [forward - Math.sin(angle) * size, up + Math.cos(angle) * size, 0];
  return part(
    tube(
      [
        [[forward, up, 0], size * 0.56],
        [tip, size * 0.2],
      ],
      8,
    ),
    ORANGE,
    bone,
  );
}

function claw(from: Point, to: Point, radius: number, color: string, bone: string): Part {
  return part(
    tube(
      [
        [from, radius],
        [to, radius * 0.42],
      ],
      7,
    ),
    color,
    bone,
  );
}

const head: Part[] = [
  part(shell(skull, 12), fade(LIME, 3.6, GREEN, 4.7), 'head'),
  part(shell(jaw, 6), CREAM, 'jaw'),
  part(patch(jaw, [0.9, 3.3, 0], oval(0.72, 0.8, { sides: 14 }), { pitch: 83, rings: 2 }), MOUTH, 'jaw'),
  part(shell(ball([1.15, 3.54, 0], [0.42, 0.1, 0.36], { pitch: -7 }), 3), '#f2707a', 'jaw'),
  part(shell(ball([0.45, 3.5, 0], [0.55, 0.35, 0.68]), 3), MOUTH, 'head'),
  spike([0.05, 4.92], 0.42, 12, 'head'),
  spike([-0.52, 4.58], 0.5, 55, 'head'),
  spike([-0.7, 3.92], 0.48, 95, 'head'),
  ...pairedParts(
    ...eye({ at: EYE, size: [0.33, 0.45, 0.4], facing: { yaw: -22, pitch: 24 }, iris: '#b9651f' }),
    part(
      tube(
        [
          [[0.7, 5.08, 0.25], 0.075],
          [[0.6, 5.13, 0.53], 0.09],
          [[0.48, 4.96, 0.8], 0.06],
        ],
        6,
        4,
      ),
      DARK_GREEN,
      'browR',
    ),
    part(
      tube(
        [
          [[0, 4.75, 0.62], 0.28],
          [[-0.08, 5.18, 0.82], 0.2],
          [[-0.22, 5.51, 0.8], 0.09],
        ],
        8,
        4,
      ),
      fade(TAN, 4.9, CREAM, 5.3),
      'head',
    ),
    part(
      patch(skull, [1.65, 4.24, 0.3], oval(0.085, 0.065, { sides: 8 }), { pitch: 45 }),
      DARK_GREEN,
      'head',
    ),
    part(patch(skull, [0.85, 4.05, 1], oval(0.26, 0.18), { yaw: -55, pitch: 28, rings: 2 }), PINK, 'head'),
    bright(claw([1.62, 3.66, 0.2], [1.66, 3.5, 0.2], 0.13, WHITE, 'head')),
    bright(claw([1.48, 3.66, 0.54], [1.54, 3.43, 0.58], 0.16, WHITE, 'head')),
    bright(claw([1.15, 3.62, 0.74], [1.17, 3.47, 0.78], 0.12, WHITE, 'head')),
  ),
];

const body: Part[] = [
  part(shell(trunk, 8), GREEN, spine),
  part(
    patch(trunk, [1, 1.92, 0], oval(0.78, 1.02, { sides: 20, squareness: 2.3 }), { rings: 4, lift: 0.025 }),
    CREAM,
    spine,
  ),
  ...(
    [
      [1.35, 0.5],
      [1.75, 0.62],
      [2.15, 0.58],
    ] as const
  ).map(([up, width]) =>
    part(
      patch(trunk, [1, up, 0], oval(width, 0.03, { sides: 10, squareness: 4 }), { rings: 2, lift: 0.045 }),
      TAN,
      spine,
    ),
  ),
  part(
    tube(
      [
        [[-0.5, 1.4, 0], 0.75],
        [[-1.3, 1.1, 0], 0.58],
        [[-1.85, 1.5, 0], 0.4],
        [[-2, 2.2, 0], 0.26],
        [[-1.85, 2.75, 0], 0.13],
      ],
      10,
      12,
    ),
    fade(GREEN, 1.5, LIME, 2.8),
    tailBones,
  ),
  spike([-0.66, 3.05], 0.5, 75, spine),
  spike([-0.92, 2.35], 0.48, 62, spine),
  spike([-1.88, 2.72], 0.34, -15, 'tail3'),
  spike([-2.12, 2.1], 0.26, 85, tailBones),
  spike([-2.08, 1.45], 0.28, 118, tailBones),
  ...pairedParts(
    part(
      patch(trunk, [-0.6, 2.3, 0.75], oval(0.17, 0.14, { sides: 10 }), { yaw: -130, pitch: 20 }),
      DARK_GREEN,
      spine,
    ),
    part(
      patch(trunk, [-0.45, 2.7, 0.6], oval(0.11, 0.1, { sides: 8 }), { yaw: -130, pitch: 20 }),
      DARK_GREEN,
      spine,
    ),
    part(
      patch(skull, [-0.45, 4.35, 0.65], oval(0.16, 0.14, { sides: 10 }), { yaw: -135, pitch: 20 }),
      DARK_GREEN,
      'head',
    ),
  ),
];

const limbs = pairedParts(
  part(
    tube(
      [
        [[0.2, 2.72, 0.76], 0.34],
        [[0.5, 2.35, 1.2], 0.29],
        [[0.98, 2.25, 1.25], 0.32],
      ],
      10,
      4,
    ),
    GREEN,
    armBones,
  ),
  claw([1.15, 2.38, 1.14], [1.45, 2.38, 1.08], 0.11, CREAM, 'handR'),
  claw([1.18, 2.28, 1.36], [1.48, 2.24, 1.42], 0.11, CREAM, 'handR'),
  claw([1.14, 2.1, 1.2], [1.42, 1.98, 1.18], 0.11, CREAM, 'handR'),
  part(shell(ball([0, 0.95, 0.86], [0.66, 0.78, 0.55]), 5), GREEN, byHeight({ footR: 0.3, hips: 1.5 })),
  part(shell(ball([0.36, 0.3, 0.9], [0.78, 0.3, 0.55], { squareness: 2.6, yaw: -10 }), 5), GREEN, 'footR'),
  claw([0.98, 0.24, 0.68], [1.28, 0.13, 0.68], 0.16, CREAM, 'footR'),
  claw([1, 0.25, 1.01], [1.34, 0.13, 1.07], 0.17, CREAM, 'footR'),
  claw([0.84, 0.24, 1.3], [1.1, 0.13, 1.44], 0.16, CREAM, 'footR'),
);

/** A wave that travels down the tail. */
function wag(degrees: number, times: number): Motion {
  return together(
    sway({ tail1: { yaw: degrees } }, times),
    sway({ tail2: { yaw: degrees, roll: degrees / 2 } }, times, 0.12),
    sway({ tail3: { roll: degrees * 1.5 } }, times, 0.26),
  );
}

const GUARD: Pose = { ...FIERCE, arm: { pitch: 25 }, jaw: { pitch: -6 } };
const WIND_UP: Pose = {
  ...FIERCE,
  hips: { pitch: 3, stretch: 0.06 },
  chest: { yaw: -28, pitch: 6, roll: -8 },
  head: { yaw: 16, pitch: 14 },
  jaw: { pitch: -30 },
  armR: { pitch: 70, roll: -55, yaw: -25, out: 0.15 },
};
const SWIPE: Pose = {
  ...FIERCE,
  hips: { pitch: -3, yaw: 10, stretch: -0.06, forward: -0.2 },
  chest: { yaw: 32, pitch: -4, roll: 6 },
  head: { yaw: -28, pitch: 12 },
  jaw: { pitch: -24 },
  armR: { pitch: 50, yaw: -8, forward: 0.1, out: 0.1 },
  forearmR: { pitch: -30 },
  handR: { stretch: 0.3 },
  armL: { pitch: -25 },
};
const FOLLOW_THROUGH: Pose = {
  ...SWIPE,
  chest: { yaw: 40, pitch: -5, roll: 9 },
  jaw: { pitch: 6 },
  armR: { pitch: 18, yaw: 22, forward: 0.2, out: 0.1 },
};
const ROAR: Pose = { jaw: { pitch: -28 }, arm: { roll: -50, pitch: 40 } };

export const munch: Character = {
  id: 'munch',
  bones,
  parts: [...head, ...body, ...limbs],
  clips: clipsOf({
    idle: together(wag(9, 2), { jaw: { pitch: -4 } }, sway({ jaw: { pitch: 3 } }, 3, 0.3)),
    run: together(
      wag(12, 1),
      { jaw: { pitch: -12 }, arm: { pitch: 15 }, tail1: { pitch: 4 }, tail3: { pitch: -8 } },
      sway({ armR: { pitch: -35 }, armL: { pitch: 35 } }, 1, 0.25),
      sway({ jaw: { pitch: 6 }, tail2: { pitch: -6 } }, 2, 0.35),
    ),
    attack: together(
      keyed([0, GUARD], [0.1, WIND_UP], [IMPACT, SWIPE], [0.45, FOLLOW_THROUGH], [1, GUARD]),
      quiver({ tail1: { yaw: -18 }, tail2: { yaw: -16 }, tail3: { roll: -25 } }, 0.1, 1),
    ),
    stomp: together(
      keyed([0, {}], [0.15, ROAR], [IMPACT, { arm: { roll: -30 } }], [0.62, ROAR], [1, {}]),
      quiver({ tail2: { pitch: 10 }, tail3: { pitch: 18 } }, IMPACT, 2),
    ),
    holding: { armR: { roll: -75, pitch: 45, yaw: -45, out: 0.15 }, forearmR: { pitch: 10 } },
    released: { armR: { pitch: 50, forward: 0.1 }, forearmR: { pitch: -40 } },
  }),
};
