import { Shrink } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { isPlacement, type Chain, type RoundResult, type Rules, type Tile, type Turn } from '../../engine';
import { isUpright, type Layout, type Place } from '../../layout';
import { classes } from '../kit/classes';
import { IconButton } from '../kit/controls';
import { Avatar } from '../players/Avatar';
import { useApp, useMessages } from '../services/app';
import type { Origin } from '../services/motion';
import type { Tap } from '../services/taps';
import { useSize } from '../services/viewport';
import { cameraFor, cameraStyle, rectStyle, viewOf } from './camera';
import { Domino } from './Domino';
import { isFaceOnFarSide } from './face-side';
import { LaidDomino } from './LaidDomino';
import { Markings } from './Markings';
import { nearestPlace } from './nearest';
import { Places, type Offer } from './Places';
import { fallsOf } from './topple';
import { useZoom } from './useZoom';
import styles from './table.module.css';

const NO_PLACES: readonly Place[] = [];

interface TableProps extends Partial<Offer> {
  readonly layout: Layout;
  readonly showEnds?: boolean;
  readonly endsAs?: 'dots' | 'faces';
  /** The tiles that these turns laid bear the faces of their seats. */
  readonly news?: { readonly rules: Rules; readonly turns: readonly Turn[] };
  /** The tiles that a hint speaks of. */
  readonly noted?: readonly Tile[];
  /** How the round has ended, if it has. */
  readonly end?: RoundResult['end'];
  /** The round's last move is being seen: a tile is slammed down, or the ends are locked. */
  readonly isLanding?: boolean;
  /** The chain, for as long as it topples. */
  readonly toppling?: Chain;
  /** How much larger than usual the tiles may be. */
  readonly tileScale?: number;
  /** Where on the screen the newest tile flies in from. */
  readonly originOf?: () => Origin | null;
  /** A press on the table: on or near a place, or null. */
  readonly onPress?: (place: Place | null, tap: Tap) => void;
}

/** Draws a laid chain and keeps all of it in view. It is told the places on offer, and holds no rule. */
export function Table({
  layout,
  places = NO_PLACES,
  lit = null,
  awardsOf,
  showEnds = true,
  endsAs = 'dots',
  news,
  noted,
  end,
  isLanding,
  toppling,
  tileScale,
  originOf,
  onPress,
}: TableProps): ReactElement {
  const t = useMessages();
  const { anchors } = useApp();
  const ref = useRef<HTMLElement>(null);
  const box = useSize(ref);
  const zoom = useZoom(ref, [layout.tiles.length, places[0]?.tile, box?.width, box?.height].join());
  // Only one way of making room can be drawn at a time: that of the place which stands out, or else the first.
  const moved = [lit, ...places].find((place) => place?.moved.length)?.moved ?? [];
  const camera = box && cameraFor(layout.bounds, [...places, ...moved], box, tileScale);
  const falls = toppling && fallsOf(toppling, layout);

  /** A finger or a mouse gets the nearest place. Keys and screen readers get the button that they pressed. */
  function press(pressed: Place | null, tap: Tap): void {
    const nearest = tap.detail > 0 ? places[nearestPlace(anchors, places, { x: tap.clientX, y: tap.clientY })] : null;
    onPress?.(nearest ?? pressed, tap);
  }

  return (
    <section
      ref={ref}
      className={classes(
        styles.table,
        isLanding && (end === 'blocked' ? styles.locking : styles.slamming),
        falls && styles.toppling,
      )}
      style={{ '--chain-width': end ? layout.bounds.width : undefined }}
      data-area="table"
      data-zoomed={zoom.scale > 1 || undefined}
      aria-label={t.game.table.label}
    >
      <p className="spoken">{`${t.game.table.describe(layout.tiles.length)} ${t.f.and(layout.tiles.map(({ tile }) => tile))}`}</p>
      <div
        ref={anchors.ref('table')}
        className={styles.lens}
        role="presentation"
        style={{ transform: `translate(${zoom.x}px, ${zoom.y}px) scale(${zoom.scale})` }}
        onClick={(event) => (event.target as Element).closest('button') ?? press(null, event)}
      >
        {camera && (
          <div className={styles.world} style={cameraStyle(camera)}>
            <Markings
              view={viewOf(camera, box)}
              layout={layout}
              ends={end === 'blocked' ? 'locks' : showEnds && places.length === 0 ? endsAs : null}
            />
            {layout.tiles.map((laid, index) => (
              <LaidDomino
                key={laid.tile}
                laid={laid}
                newest={index === layout.tiles.length - 1}
                isNoted={noted?.includes(laid.tile) ?? false}
                isLeaving={moved.some(({ tile }) => tile === laid.tile)}
                originOf={index === layout.tiles.length - 1 ? originOf : undefined}
                fall={falls?.[index]}
              />
            ))}
            {news?.turns.map(({ seat, move }) => {
              const laid = isPlacement(move) && layout.tiles.find(({ tile }) => tile === move.tile);
              return (
                laid && (
                  <span
                    key={laid.tile}
                    className={classes(
                      styles.laid,
                      styles.layer,
                      isUpright(laid) && styles.upright,
                      laid.first === laid.second && styles.double,
                      isFaceOnFarSide(laid, layout.tiles, layout.bounds) && styles.farSide,
                    )}
                    style={rectStyle(laid)}
                    data-laid-by={seat}
                    aria-hidden
                  >
                    <Avatar rules={news.rules} seat={seat} />
                  </span>
                )
              );
            })}
            {moved.map((laid) => (
              <span key={laid.tile} className={classes(styles.laid, styles.coming)} style={rectStyle(laid)}>
                <Domino first={laid.first} second={laid.second} upright={isUpright(laid)} picture />
              </span>
            ))}
            <Places
              places={places}
              lit={lit}
              awardsOf={awardsOf}
              layout={layout}
              unit={Math.max(1, camera.unit)}
              onPress={press}
            />
          </div>
        )}
      </div>
      {zoom.scale > 1 && (
        <IconButton className={styles.wholeTable} icon={Shrink} label={t.game.table.wholeTable} onClick={zoom.reset} />
      )}
    </section>
  );
}
