import { Refused } from '../../project/refused.ts';

/** A number, a range or a measure that the lab cannot work with. */
export class BadExperiment extends Refused {}
