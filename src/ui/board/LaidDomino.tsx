import { memo, useEffectEvent, useLayoutEffect, useRef, type CSSProperties, type FC } from 'react';
import { isDouble } from '../../engine';
import { centreOf, isUpright, type LaidTile } from '../../layout';
import { classes } from '../kit/classes';
import { useApp } from '../services/app';
import type { Origin } from '../services/motion';
import { rectStyle, UNIT } from './camera';
import { Domino } from './Domino';
import styles from './table.module.css';

const REARRANGE_SECONDS = 0.7;

/** Where a tile's lower half points, in degrees clockwise from the right. */
const HELD_ANGLE = 90;

const angleOf = ({ width, height, first, second }: LaidTile): number =>
  (width > height ? 0 : 90) + (first < second ? 180 : 0);

/** The shortest turn that makes the tile look as it did at `angle`. */
function turnFrom(angle: number, laid: LaidTile): number {
  const period = isDouble(laid.tile) ? 180 : 360;
  return ((angle - angleOf(laid) + 360 + period / 2) % period) - period / 2;
}

interface LaidDominoProps {
  readonly laid: LaidTile;
  readonly newest: boolean;
  readonly isNoted: boolean;
  /** It would have to make room for a place on offer. */
  readonly isLeaving: boolean;
  /** Where it flies in from, if it has just been laid. */
  readonly originOf?: () => Origin | null;
  /** How it falls, while the chain topples. */
  readonly fall?: CSSProperties;
}

export const LaidDomino: FC<LaidDominoProps> = memo(function LaidDomino({
  laid,
  newest,
  isNoted,
  isLeaving,
  originOf,
  fall,
}: LaidDominoProps) {
  const { motion } = useApp();
  const mover = useRef<HTMLDivElement>(null);
  const shown = useRef<LaidTile>(null);

  const arrive = useEffectEvent((element: HTMLElement) => {
    if (originOf) motion.flyFrom(element, originOf, turnFrom(HELD_ANGLE, laid));
  });

  useLayoutEffect(() => {
    const [element, before] = [mover.current, shown.current];
    shown.current = laid;
    if (!element) return;
    if (!before) return arrive(element);
    const [from, to] = [centreOf(before), centreOf(laid)];
    const offset = { x: (from.x - to.x) * UNIT, y: (from.y - to.y) * UNIT, turn: turnFrom(angleOf(before), laid) };
    if (offset.x || offset.y || offset.turn) motion.settle(element, offset, REARRANGE_SECONDS);
  }, [laid, motion]);

  return (
    <div
      className={classes(styles.laid, newest && styles.newest, isLeaving && styles.leaving)}
      data-noted={isNoted || undefined}
      style={{ ...rectStyle(laid), ...fall }}
    >
      <div ref={mover}>
        <Domino first={laid.first} second={laid.second} upright={isUpright(laid)} bridged={Boolean(laid.bridge)} />
      </div>
    </div>
  );
});
