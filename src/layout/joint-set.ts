/**
 * A set of the chain's joints, each named by the index of the tile that it attaches. The searches make thousands of
 * these for one move, so it is two words of bits. That holds 64 joints, more than any set has tiles.
 */
export interface JointSet {
  readonly low: number;
  readonly high: number;
}

const WORD = 32;

export const NO_JOINTS: JointSet = { low: 0, high: 0 };

export const withJoint = ({ low, high }: JointSet, index: number): JointSet =>
  index < WORD ? { low: low | (1 << index), high } : { low, high: high | (1 << (index - WORD)) };

export const withoutJoint = ({ low, high }: JointSet, index: number): JointSet =>
  index < WORD ? { low: low & ~(1 << index), high } : { low, high: high & ~(1 << (index - WORD)) };

export const hasJoint = ({ low, high }: JointSet, index: number): boolean =>
  (index < WORD ? low & (1 << index) : high & (1 << (index - WORD))) !== 0;

export const union = (a: JointSet, b: JointSet): JointSet => ({ low: a.low | b.low, high: a.high | b.high });

/** The joints that are in one set and not in both. */
export const symmetricDifference = (a: JointSet, b: JointSet): JointSet => ({
  low: a.low ^ b.low,
  high: a.high ^ b.high,
});
