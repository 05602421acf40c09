/** Something that the designer asked for cannot be done. The message says why, and nothing has changed. */
export class Refused extends Error {}
