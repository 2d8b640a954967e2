import { useLayoutEffect, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { HUMAN, type Round, type Tile } from '../../engine';
import type { Point } from '../../layout';
import { classes } from '../kit/classes';
import { useApp, useMessages } from '../services/app';
import { goRound, stepOf } from '../services/keys';
import { originAt } from '../services/motion';
import { useSize } from '../services/viewport';
import { Arriving } from './Arriving';
import { HeldDomino } from './Domino';
import { handGrid } from './hand-grid';
import { useHandDrag } from './useHandDrag';
import type { HandOrder } from './useHandOrder';
import type { Picking } from './usePicking';
import styles from './hand.module.css';

/** Tiles slide to their new spots, while their buttons are there at once and take every tap. */
function useSliding(tiles: readonly Tile[], width: number | undefined): void {
  const { motion, anchors } = useApp();
  const spots = useRef(new Map<Tile, Point>());
  useLayoutEffect(() => {
    if (width === undefined) return;
    motion.plan(() => {
      const before = spots.current;
      spots.current = new Map();
      const slides = tiles.map((tile) => {
        const [now, slider] = [originAt(anchors.get(`held ${tile}`)), anchors.get(`slider ${tile}`)];
        if (!now || !slider) return null;
        spots.current.set(tile, now);
        const { x, y } = before.get(tile) ?? now;
        return { slider, x: x - now.x, y: y - now.y };
      });
      return () => slides.forEach((slide) => (slide?.x || slide?.y) && motion.settle(slide.slider, slide));
    });
  }, [motion, anchors, tiles, width]);
}

interface HandProps {
  readonly round: Round;
  readonly order: HandOrder;
  readonly picking: Picking;
  /** The tiles that fit stand out. */
  readonly highlight: boolean;
  /** The tiles that a hint speaks of. */
  readonly noted?: readonly Tile[];
}

export function Hand({ round, order, picking, highlight, noted }: HandProps): ReactElement {
  const t = useMessages();
  const { anchors, taps } = useApp();
  const ref = useRef<HTMLDivElement>(null);
  const width = useSize(ref)?.width;
  const { rows, columns, cell } = handGrid(order.tiles.length, width ?? Infinity);
  useHandDrag(ref, picking, order);
  useSliding(order.tiles, width);

  function onKey(tile: Tile, event: KeyboardEvent<HTMLElement>): void {
    const step = stepOf(event.key);
    if (!step || !event.shiftKey) return goRound(event);
    event.preventDefault();
    order.move(tile, order.tiles.indexOf(tile) + step);
  }

  const standsOut = (tile: Tile): boolean => highlight && picking.playable.has(tile);
  return (
    <div
      ref={ref}
      className={classes(styles.hand, styles[`rows${rows}`], highlight && round.turn === HUMAN && styles.choosing)}
      style={{ '--held': order.tiles.length, '--cells': columns, '--cell': `${cell}px` }}
      dir="ltr"
      data-area="hand"
      role="group"
      aria-label={t.game.hand.label}
    >
      {order.tiles.map((tile, index) => (
        <button
          key={tile}
          ref={anchors.ref(`held ${tile}`)}
          type="button"
          className={classes(styles.held, tile === picking.misfit && styles.misfit)}
          data-fits={standsOut(tile) || undefined}
          data-noted={noted?.includes(tile) || undefined}
          aria-pressed={tile === picking.picked}
          onKeyDown={(event) => onKey(tile, event)}
          {...taps.quick((tap) => picking.tap(tile, tap))}
        >
          <span className={styles.carrier}>
            <span className="spoken">{standsOut(tile) ? t.game.hand.fits(tile) : tile}</span>
            <span ref={anchors.ref(`slider ${tile}`)} className={styles.slider}>
              <Arriving isDrawn={round.history.at(-1)?.move.kind === 'draw'} index={index}>
                <HeldDomino tile={tile} />
              </Arriving>
            </span>
          </span>
        </button>
      ))}
    </div>
  );
}
