import { memo, type ComponentProps, type FC, type ReactElement } from 'react';
import { at, DOUBLE_NINE, high, low, tileOf, type Pip, type Tile } from '../../engine';
import { classes } from '../kit/classes';
import { useSettings } from '../services/app';
import styles from './domino.module.css';

/** The pips of an upright half, as cells of a 3 by 3 grid in reading order. */
const PATTERNS: Record<Pip, readonly number[]> = {
  0: [],
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
  7: [0, 2, 3, 4, 5, 6, 8],
  8: [0, 1, 2, 3, 5, 6, 7, 8],
  9: [0, 1, 2, 3, 4, 5, 6, 7, 8],
};

const STEP = 6.1;
const RADIUS = 2.35;

/** How far a pip's lit rim shows below it. It is drawn there, since a `transform` on every half slows every frame. */
const RIM = 0.55;

function drawPips(pip: Pip, upright: boolean, drop: number): string {
  const circles = PATTERNS[pip].map((cell) => {
    const [across, along] = [((cell % 3) - 1) * STEP, (Math.floor(cell / 3) - 1) * STEP];
    const [x, y] = upright ? [across, along] : [along, -across];
    const arc = (by: number): string => `a${RADIUS} ${RADIUS} 0 1 0 ${by} 0`;
    return `M${(x - RADIUS).toFixed(2)} ${(y + drop).toFixed(2)}${arc(2 * RADIUS)}${arc(-2 * RADIUS)}`;
  });
  return circles.join('');
}

/** By number, for a flat tile and an upright one. */
const PIP_PATHS = DOUBLE_NINE.numbers.map((pip) =>
  [false, true].map((upright) => ({ pips: drawPips(pip, upright, 0), rims: drawPips(pip, upright, RIM) })),
);

const useNumerals = (): boolean => useSettings((settings) => settings.numerals);

interface HalfProps {
  readonly pip: Pip;
  readonly upright: boolean;
  readonly marked: boolean;
  readonly numerals: boolean;
}

function Half({ pip, upright, marked, numerals }: HalfProps): ReactElement {
  const { pips, rims } = at(at(PIP_PATHS, pip), upright ? 1 : 0);
  return (
    <svg
      className={classes(styles.half, styles[`pip${pip}`])}
      viewBox="-12 -11.5 24 24"
      data-half={marked ? pip : undefined}
    >
      {numerals ? (
        <text y="6.4">{pip}</text>
      ) : (
        <>
          <path className={styles.rim} d={rims} />
          <path d={pips} />
        </>
      )}
    </svg>
  );
}

interface DominoProps {
  /** The left or top half. */
  readonly first: Pip;
  readonly second: Pip;
  readonly upright: boolean;
  /** Only a picture of a tile, such as a ghost: it carries no page marks. */
  readonly picture?: boolean;
  readonly bridged?: boolean;
  readonly className?: string;
}

/** A face-up tile. Its short side is the CSS variable `--tile`. What holds it gives it a spoken name. */
export const Domino: FC<DominoProps> = memo(function Domino({
  first,
  second,
  upright,
  picture,
  bridged,
  className,
}: DominoProps) {
  const half = { upright, marked: !picture, numerals: useNumerals() };
  return (
    <span
      className={classes(styles.domino, upright && styles.upright, className)}
      data-part="tile"
      data-tile={picture ? undefined : tileOf(first, second)}
      data-bridged={bridged ? '' : undefined}
      aria-hidden
    >
      <Half pip={first} {...half} />
      <Half pip={second} {...half} />
    </span>
  );
});

/** A tile as it is held: upright, the higher half on top. */
export const HeldDomino = ({ tile, picture }: { tile: Tile; picture?: boolean }): ReactElement => (
  <Domino first={high(tile)} second={low(tile)} upright picture={picture} />
);

export const DominoBack = ({ flat, className, ref }: ComponentProps<'span'> & { flat?: boolean }): ReactElement => (
  <span
    ref={ref}
    className={classes(styles.domino, styles.back, !flat && styles.upright, className)}
    data-part="tile"
    aria-hidden
  />
);

/** One number, drawn as half a tile. */
export const PipFace = ({ pip }: { pip: Pip }): ReactElement => (
  <span className={classes(styles.domino, styles.face)} data-part="tile" aria-hidden>
    <Half pip={pip} upright marked={false} numerals={useNumerals()} />
  </span>
);
