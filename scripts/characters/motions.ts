// The movement that all three characters share. Each adds its own arms, face and loose ends to it.
import {
  keeping,
  keyed,
  sway,
  together,
  wave,
  type Clip,
  type Motion,
  type Offset,
  type Pose,
} from './poses.ts';

function blink(at: number): Motion {
  return keyed([at - 0.02, {}], [at, { eye: { shut: 0.92 }, brow: { up: -0.07 } }], [at + 0.035, {}]);
}

const LOOK_LEFT: Pose = { head: { yaw: 17, roll: 5, pitch: 4 }, chest: { yaw: 4 }, browR: { up: 0.06 } };
const LOOK_RIGHT: Pose = { head: { yaw: -15, roll: -6, pitch: 6 }, chest: { yaw: -4 }, brow: { up: 0.06 } };

const standing = together(
  sway({ hips: { up: 0.035, stretch: 0.015 } }, 3),
  sway({ chest: { pitch: 1.5, stretch: 0.015 }, arm: { roll: -3 } }, 3, 0.1),
  sway({ head: { pitch: 2 }, forearm: { pitch: 5 } }, 3, 0.22),
  keyed([0.16, {}], [0.26, LOOK_LEFT], [0.44, LOOK_LEFT], [0.56, LOOK_RIGHT], [0.76, LOOK_RIGHT], [0.88, {}]),
  blink(0.17),
  blink(0.48),
  blink(0.86),
);

const STRIDE = 0.62;
const STEP_HEIGHT = 0.5;

/** A foot swings forwards through the air for the first half of its phase, and pushes back for the second. */
function step(phase: number): Offset {
  const lift = Math.max(wave(phase), 0);
  const forward = -wave(phase + 0.25);
  return { forward: forward * STRIDE, up: lift * STEP_HEIGHT, pitch: lift * (forward * 45 + 10) };
}

const running = together(
  { hips: { pitch: -7, up: 0.08 }, head: { pitch: 10 } },
  (phase) => ({ footR: step(phase), footL: step(phase + 0.5) }),
  sway({ hips: { up: 0.13, stretch: 0.045 } }, 2, 0.15),
  sway({ head: { pitch: -4 } }, 2, 0.3),
  sway({ hips: { roll: -5 }, head: { roll: 4 } }),
  sway({ hips: { yaw: 6 }, chest: { yaw: -11 }, head: { yaw: 4 } }, 1, 0.25),
);

export const FIERCE: Pose = { brow: { roll: -24, up: -0.04, forward: 0.14 }, eye: { shut: 0.22 } };

/** The moment in the attack and the stomp at which the blow lands. It is early, since the damage is instant. */
export const IMPACT = 0.26;

const CROUCH: Pose = { hips: { up: -0.16, stretch: -0.1 }, arm: { pitch: -15 } };
const LEAP: Pose = {
  hips: { up: 0.75, stretch: 0.1, pitch: 5 },
  foot: { up: 0.85, out: 0.12, pitch: 18 },
  head: { pitch: 8 },
  brow: { up: 0.1 },
};
const LANDING: Pose = {
  ...FIERCE,
  hips: { up: -0.24, stretch: -0.17 },
  foot: { out: 0.16 },
  head: { pitch: -6 },
};
const REBOUND: Pose = {
  ...FIERCE,
  hips: { up: 0.05, stretch: 0.05 },
  foot: { out: 0.16 },
  head: { pitch: 10 },
};

const stomping = keyed(
  [0, CROUCH],
  [0.15, LEAP],
  [IMPACT, LANDING],
  [0.36, LANDING],
  [0.62, REBOUND],
  [1, {}],
);

const throwing = keyed(
  [0, { chest: { yaw: -18, pitch: 8 } }],
  [
    0.25,
    {
      ...FIERCE,
      chest: { yaw: 20, pitch: -6 },
      hips: { stretch: -0.05, forward: -0.14 },
      head: { yaw: -14, pitch: 8 },
    },
  ],
  [0.5, { ...FIERCE, chest: { yaw: 22, pitch: -4 }, hips: { forward: -0.1 }, head: { yaw: -16, pitch: 8 } }],
  [1, {}],
);

/** What makes a character move like itself. */
export interface Manner {
  /** Part of every clip. */
  stance?: Pose;
  idle: Motion;
  run: Motion;
  attack: Motion;
  stomp: Motion;
  /** The right arm as it holds a car up, and as it lets go of it. */
  holding: Pose;
  released: Pose;
}

export function clipsOf(manner: Manner): Clip[] {
  const release = keyed([0, manner.holding], [0.25, manner.released], [0.45, manner.released], [1, {}]);
  const idle = together(standing, manner.idle);
  const run = together(running, manner.run);
  const clips: Clip[] = [
    { name: 'idle', seconds: 4, motion: idle },
    { name: 'run', seconds: 0.48, motion: run },
    { name: 'attack', seconds: 0.42, motion: manner.attack },
    { name: 'stomp', seconds: 0.6, motion: together(stomping, manner.stomp) },
    { name: 'throw', seconds: 0.36, motion: together(throwing, release) },
    { name: 'carry', seconds: 4, motion: keeping(manner.holding, idle) },
    { name: 'carry-run', seconds: 0.48, motion: keeping(manner.holding, run) },
  ];
  return clips.map((clip) => ({ ...clip, motion: together(manner.stance ?? {}, clip.motion) }));
}
