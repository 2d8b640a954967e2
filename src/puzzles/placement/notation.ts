import type { Pip } from '../../engine';
import { positionAt, type Position } from './geometry';

const POSITION = /^([0-6])([|/])([0-6])@(-?\d+),(-?\d+)$/;

/** `6|3@0,0` lies flat with the 6 on the left, `6/3@0,0` upright with the 6 on top. Its top left corner follows. */
export function readPosition(text: string): Position {
  const [, first, divider, second, x, y] = POSITION.exec(text) ?? [];
  if (!divider) throw new Error(`"${text}" is not a position such as 6|3@0,0 or 6/3@0,0.`);
  return positionAt({ x: Number(x), y: Number(y) }, divider === '/', Number(first) as Pip, Number(second) as Pip);
}

export const readPositions = (text: string): Position[] => text.split(' ').map(readPosition);
