import { DOUBLE_SIX, type Pip } from '../../engine';
import type { TileRect } from '../../layout/attachments';
import { tileRectAt } from './tile-rect';

const NUMBER = `([0-${DOUBLE_SIX.highest}])`;
const POSITION = new RegExp(`^${NUMBER}([|/])${NUMBER}@(-?\\d+),(-?\\d+)$`);

/** `6|3@0,0` lies flat with the 6 on the left, `6/3@0,0` upright with the 6 on top. Its top left corner follows. */
export function readTileRect(text: string): TileRect {
  const [, first, divider, second, x, y] = POSITION.exec(text) ?? [];
  if (!divider) throw new Error(`"${text}" is not a position such as 6|3@0,0 or 6/3@0,0.`);
  return tileRectAt({ x: Number(x), y: Number(y) }, divider === '/', Number(first) as Pip, Number(second) as Pip);
}

export const readTileRects = (text: string): TileRect[] => text.split(' ').map(readTileRect);
