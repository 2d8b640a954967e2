import type { ReactElement } from 'react';
import { formatMove, pointsOf, type Award, type Placement } from '../../engine';
import type { Messages } from '../../i18n';
import { centreOf, isUpright, type Layout, type Place, type Rect } from '../../layout';
import { classes } from '../kit/classes';
import { useApp, useMessages } from '../services/app';
import { goRound } from '../services/keys';
import type { Tap } from '../services/taps';
import { rectStyle, UNIT } from './camera';
import { Domino } from './Domino';
import styles from './table.module.css';

const TOUCH_PX = 44;
const LEAST_TOUCH_PX = 24;

/** The place's button: as large as a finger, unless it would then cover the middle of another place. */
function targetOf(place: Place, all: readonly Place[], unit: number): Rect {
  const middle = centreOf(place);
  const gaps = all
    .filter((other) => other !== place)
    .map(centreOf)
    .map((other) => Math.max(Math.abs(other.x - middle.x), Math.abs(other.y - middle.y)));
  const side = Math.max(LEAST_TOUCH_PX / unit, Math.min((TOUCH_PX + 0.5) / unit, ...gaps));
  const [width, height] = [Math.max(place.width, side), Math.max(place.height, side)];
  return { x: middle.x - width / 2, y: middle.y - height / 2, width, height };
}

function describe(t: Messages, place: Place, layout: Layout): string {
  const { move } = place;
  const target = move.kind === 'join' && layout.tiles.find(({ tile }) => tile === move.target);
  if (!target) return t.game.table.lead(place.tile);
  const { up, right, down, left } = t.game.table.sides;
  const beside = place.x >= target.x + target.width ? right : left;
  const above = place.y + place.height <= target.y;
  const below = place.y >= target.y + target.height;
  return t.game.table.place(place.tile, target.tile, above ? up : below ? down : beside);
}

export interface Offer {
  readonly places: readonly Place[];
  /** The place that stands out: the one suggested, or the one under a dragged tile. */
  readonly lit: Place | null;
  /** What a move would earn. Without it the places show no points. */
  readonly awardsOf?: (move: Placement) => readonly Award[];
}

interface PlacesProps extends Offer {
  readonly layout: Layout;
  /** Pixels a grid unit. */
  readonly unit: number;
  readonly onPress: (place: Place, tap: Tap) => void;
}

export function Places({ places, lit, awardsOf, layout, unit, onPress }: PlacesProps): ReactElement[] {
  const t = useMessages();
  const { anchors, taps } = useApp();
  return places.map((place, index) => {
    const awards = awardsOf?.(place.move);
    const score = awards && pointsOf(awards);
    const tooMany = awards?.find(({ kind }) => kind === 'pastTarget')?.counts?.[0];
    const name = [
      describe(t, place, layout),
      tooMany ? t.game.table.wouldPass(tooMany) : score !== undefined && t.settings.placeScore(score),
      place === lit && t.game.table.suggested,
    ];
    return (
      <button
        key={formatMove(place.move)}
        type="button"
        className={styles.place}
        data-lit={place === lit || undefined}
        style={{ ...rectStyle(targetOf(place, places, unit)), '--to-screen': UNIT / unit }}
        data-move={formatMove(place.move)}
        aria-label={name.filter(Boolean).join(', ')}
        onKeyDown={goRound}
        {...taps.quick((tap) => onPress(place, tap))}
      >
        <span ref={anchors.ref(`place ${index}`)} className={styles.ghost}>
          <Domino first={place.first} second={place.second} upright={isUpright(place)} picture />
        </span>
        {score !== undefined && (
          <b className={classes(styles.placeScore, score > 0 && styles.scores)}>
            {tooMany ? <s>{t.f.signed(tooMany)}</s> : t.f.signed(score)}
          </b>
        )}
      </button>
    );
  });
}
