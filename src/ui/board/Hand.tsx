import {
  useLayoutEffect,
  useRef,
  type CSSProperties,
  type KeyboardEvent,
  type ReactElement,
  type RefObject,
} from 'react';
import { HUMAN, scoresInStars, type Round, type Tile } from '../../engine';
import type { Point } from '../../layout';
import { classes } from '../kit/classes';
import { useApp, useSettings } from '../services/app';
import { focusSibling, stepOf } from '../services/keys';
import { useMessages } from '../services/messages';
import { useSize } from '../services/viewport';
import { Arriving } from './Arriving';
import { HeldDomino } from './Domino';
import { handGrid } from './hand-grid';
import { useHandDrag } from './useHandDrag';
import type { HandOrder } from './useHandOrder';
import type { Picking } from './usePicking';
import styles from './hand.module.css';

/** Tiles slide to their new spots, while their buttons are there at once and take every tap. */
function useSliding(hand: RefObject<HTMLElement | null>, arrangement: string | null): void {
  const { motion } = useApp();
  const spots = useRef(new WeakMap<Element, Point>());
  useLayoutEffect(() => {
    if (arrangement === null) return;
    motion.plan(() => {
      const slides = Array.from(hand.current?.children ?? [], (button) => {
        const { x, y, width } = button.getBoundingClientRect();
        const now = { x: x + width / 2, y };
        const before = spots.current.get(button) ?? now;
        spots.current.set(button, now);
        return { slider: button.querySelector('.hand-slider'), x: before.x - now.x, y: before.y - now.y };
      });
      return () => slides.forEach(({ slider, x, y }) => slider && (x || y) && motion.settle(slider, { x, y }));
    });
  }, [motion, hand, arrangement]);
}

interface HandProps {
  readonly round: Round;
  readonly order: HandOrder;
  readonly picking: Picking;
}

export function Hand({ round, order, picking }: HandProps): ReactElement {
  const t = useMessages();
  const highlight = useSettings((settings) => settings.highlight) || scoresInStars(round.rules);
  const ref = useRef<HTMLDivElement>(null);
  const width = useSize(ref, order.tiles.length === 0)?.width;
  const { rows, columns, cell } = handGrid(order.tiles.length, width ?? Infinity);
  useHandDrag(ref, picking, order);
  useSliding(ref, width === undefined ? null : `${order.tiles.join()} ${width}`);

  function onKey(tile: Tile, event: KeyboardEvent<HTMLElement>): void {
    const step = stepOf(event.key);
    if (step) event.preventDefault();
    if (step && event.shiftKey) order.move(tile, order.tiles.indexOf(tile) + step);
    else if (step) focusSibling(event.currentTarget, step);
  }

  const standsOut = (tile: Tile): boolean => highlight && picking.playable.has(tile);
  return (
    <div
      ref={ref}
      className={classes(styles.hand, styles[`rows${rows}`], highlight && round.turn === HUMAN && styles.choosing)}
      style={{ '--held': order.tiles.length, '--cells': columns, '--cell': `${cell}px` } as CSSProperties}
      data-area="hand"
      role="group"
      aria-label={t.game.hand.label}
    >
      {order.tiles.map((tile, index) => (
        <button
          key={tile}
          type="button"
          className={classes(styles.held, standsOut(tile) && styles.playable, tile === picking.misfit && styles.misfit)}
          aria-pressed={tile === picking.picked}
          onKeyDown={(event) => onKey(tile, event)}
          onClick={(event) => picking.tap(tile, event)}
        >
          <span className={styles.carrier}>
            <span className="spoken">{standsOut(tile) ? t.game.hand.fits(tile) : tile}</span>
            <span className={styles.slider}>
              <Arriving round={round} index={index}>
                <HeldDomino tile={tile} />
              </Arriving>
            </span>
          </span>
        </button>
      ))}
    </div>
  );
}
