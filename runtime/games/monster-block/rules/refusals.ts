import { defineRefusals } from '../../../sim/refusals.ts';

export const { refuse, refusalStrings } = defineRefusals(['no-car', 'stomp-cooling', 'round-over']);
