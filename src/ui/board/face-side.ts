import { centreOf, isUpright, type Rect } from '../../layout';

/** A face is wide enough to lie on a tile that only reaches its middle, as at a corner. */
const covers = ({ x, y, width, height }: Rect, px: number, py: number): boolean =>
  px >= x && px <= x + width && py >= y && py <= y + height;

/**
 * Whether a seat's face stands below or to the right of its tile. It keeps off the other tiles, and otherwise takes the
 * side nearer the middle of the chain, where the table's edge cannot cut it.
 */
export function isFaceOnFarSide(laid: Rect, tiles: readonly Rect[], bounds: Rect): boolean {
  const [{ x, y }, middle] = [centreOf(laid), centreOf(bounds)];
  const isTaken = (step: number): boolean =>
    tiles.some((tile) => (isUpright(laid) ? covers(tile, x + step, y) : covers(tile, x, y + step)));
  if (isTaken(-1.5) !== isTaken(1.5)) return isTaken(-1.5);
  return isUpright(laid) ? x < middle.x : y < middle.y;
}
