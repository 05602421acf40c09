/** For each clip that the game plays, the words that animators use for it, the likeliest first. */
const CLIP_WORDS: Record<string, string[]> = {
  'carry-run': ['carry run', 'run carry', 'carry walk', 'walk carry'],
  carry: ['carry', 'hold'],
  throw: ['throw', 'toss'],
  stomp: ['stomp', 'slam', 'jump'],
  idle: ['idle', 'breath', 'stand', 'rest', 'wait'],
  run: ['run', 'sprint', 'jog', 'walk', 'gallop', 'move'],
  attack: ['attack', 'punch', 'swipe', 'slash', 'bite', 'kick', 'smash', 'strike'],
};

/** In lower case with a space before each word: " armature run fast" for "Armature|RunFast". */
function wordsOf(name: string): string {
  return ` ${name
    .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .toLowerCase()}`;
}

/** Of several, the plainest name is the plain motion: "Run" before "Run_Left". */
function shortest(names: readonly string[]): string | undefined {
  return names.toSorted((a, b) => a.length - b.length)[0];
}

export function guessClips(names: readonly string[]): Record<string, string> {
  const guesses = new Map<string, string>();
  for (const [clip, words] of Object.entries(CLIP_WORDS)) {
    const free = names.filter((name) => ![...guesses.values()].includes(name));
    const matches = words.map((word) => shortest(free.filter((name) => wordsOf(name).includes(` ${word}`))));
    const guess = matches.find((name) => name !== undefined);
    if (guess !== undefined) guesses.set(clip, guess);
  }
  return Object.fromEntries(guesses);
}

/** The right hand if there is one, and not one of its fingers. */
export function guessHand(bones: readonly string[]): string | undefined {
  const hands = bones.filter((bone) => /hand|wrist|paw|claw/i.test(bone));
  return shortest(hands.filter((bone) => / (r|right)\b/.test(wordsOf(bone)))) ?? shortest(hands);
}
