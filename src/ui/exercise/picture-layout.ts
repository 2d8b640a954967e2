import { bestOf } from '../../bots/heuristic';
import type { Round } from '../../engine';
import { layOut, type Layout, type Shape } from '../../layout';

const SHAPES: readonly Shape[] = ['wide', 'upright'];

/** The width of a picture over its height, which is much the same on every screen. */
const FRAME = 1.5;

/** A still picture does not turn with the screen, so its chain lies in the shape that gives the larger tiles. */
export const pictureLayout = ({ chain, rules }: Round): Layout =>
  bestOf(
    SHAPES.map((shape) => layOut(chain, rules, shape)),
    ({ bounds }) => Math.min(FRAME / bounds.width, 1 / bounds.height),
  );
