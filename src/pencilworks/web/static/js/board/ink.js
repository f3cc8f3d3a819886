// The three values of a slot.

export const BLANK = 0;
/** Part of the answer: a shaded cell, or a wall. */
export const INK = 1;
/** A note to oneself: a white cell, a join, or a clue greyed out. */
export const NOTE = 2;
