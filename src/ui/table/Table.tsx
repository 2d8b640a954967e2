import { Shrink } from 'lucide-react';
import { useMemo, useRef, type MouseEvent, type ReactElement } from 'react';
import type { Tile } from '../../engine';
import { endMarks, type Layout, type Place } from '../../layout';
import { classes } from '../parts/classes';
import { IconButton } from '../parts/controls';
import { useSize } from '../parts/hooks';
import { useMessages } from '../parts/messages';
import type { Origin } from '../parts/motion';
import { cameraFor, cameraStyle, UNIT } from './camera';
import { LaidDomino } from './LaidDomino';
import { nearestPlace } from './anchors';
import { Places, type Offer } from './Places';
import { useZoom } from './useZoom';
import './table.css';

const NO_PLACES: readonly Place[] = [];

/** The lines of bridges, and a dot at each open end. */
function Markings({ layout, showEnds }: { layout: Layout; showEnds: boolean }): ReactElement {
  const ends = useMemo(() => (showEnds ? endMarks(layout) : []), [layout, showEnds]);
  return (
    <svg className="markings" aria-hidden>
      <g transform={`scale(${UNIT})`}>
        {layout.tiles.map(
          ({ tile, bridge }) =>
            bridge && <polyline key={tile} points={bridge.map(({ x, y }) => `${x},${y}`).join(' ')} />,
        )}
        {ends.map(({ x, y, pip }) => (
          <circle key={`${x} ${y} ${pip}`} cx={x} cy={y} r={0.24} />
        ))}
      </g>
    </svg>
  );
}

interface TableProps extends Partial<Offer> {
  readonly layout: Layout;
  readonly showEnds?: boolean;
  /** Where on the screen the newest tile flies in from. It should keep its identity between renders. */
  readonly originOf?: (tile: Tile) => Origin | null;
  /** A press on the table: on or near a place, or null. */
  readonly onPress?: (place: Place | null, event: MouseEvent) => void;
}

/** Draws a laid chain and keeps all of it in view. It is told the places on offer, and holds no rule. */
export function Table({
  layout,
  places = NO_PLACES,
  lit = null,
  scoreOf,
  showEnds = true,
  originOf,
  onPress,
}: TableProps): ReactElement {
  const t = useMessages();
  const ref = useRef<HTMLElement>(null);
  const box = useSize(ref);
  const zoom = useZoom(ref, [layout.tiles.length, places[0]?.tile, box?.width, box?.height].join());
  const camera = box && cameraFor(layout.bounds, places, box);

  /** A finger or a mouse gets the nearest place. Keys and screen readers get the button that they pressed. */
  function press(pressed: Place | null, event: MouseEvent): void {
    event.stopPropagation();
    const nearest = event.detail > 0 ? places[nearestPlace({ x: event.clientX, y: event.clientY })] : null;
    onPress?.(nearest ?? pressed, event);
  }

  return (
    <section
      ref={ref}
      className={classes('table', zoom.scale > 1 && 'zoomed')}
      data-area="table"
      aria-label={t.game.table.label}
    >
      <p className="spoken">{`${t.game.table.describe(layout.tiles.length)} ${t.f.and(layout.tiles.map(({ tile }) => tile))}`}</p>
      <div
        className="lens"
        role="presentation"
        style={{ transform: `translate(${zoom.x}px, ${zoom.y}px) scale(${zoom.scale})` }}
        onClick={(event) => press(null, event)}
      >
        {camera && (
          <div className="world" style={cameraStyle(camera)}>
            <Markings layout={layout} showEnds={showEnds && places.length === 0} />
            {layout.tiles.map((laid, index) => (
              <LaidDomino key={laid.tile} laid={laid} newest={index === layout.tiles.length - 1} originOf={originOf} />
            ))}
            <Places
              places={places}
              lit={lit}
              scoreOf={scoreOf}
              layout={layout}
              unit={Math.max(1, camera.unit)}
              onPress={press}
            />
          </div>
        )}
      </div>
      {zoom.scale > 1 && (
        <IconButton className="whole-table" icon={Shrink} label={t.game.table.wholeTable} onClick={zoom.reset} />
      )}
    </section>
  );
}
