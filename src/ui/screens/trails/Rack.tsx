import { X } from 'lucide-react';
import type { ReactElement, Ref } from 'react';
import { high, low, type Tile } from '../../../engine';
import { Domino } from '../../board/Domino';
import { classes } from '../../kit/classes';
import { useMessages } from '../../services/app';
import { goRound } from '../../services/keys';
import type { Play } from './usePlay';
import styles from './trail-rack.module.css';

/** More than this many lie flat, in rows. */
const MOST_UPRIGHT = 6;

interface RackProps {
  readonly ref: Ref<HTMLDivElement>;
  /** All of the trail's. Each keeps its spot, so that none moves under the player's finger. */
  readonly tiles: readonly Tile[];
  readonly play: Play;
  readonly carried: Tile | undefined;
  readonly onPick: (tile: Tile) => void;
}

export function Rack({ ref, tiles, play, carried, onPick }: RackProps): ReactElement {
  const { spoken } = useMessages().trails;
  const { position, picked, fitting, hints } = play;
  const upright = tiles.length <= MOST_UPRIGHT;
  const isRuledOut = (tile: Tile): boolean =>
    hints.some((hint) => 'tile' in hint && hint.tile === tile && (hint.code === 'no-room' || hint.anywhere));
  return (
    <div
      ref={ref}
      role="group"
      aria-label={spoken.rack}
      data-area="rack"
      className={classes(styles.rack, upright ? styles.upright : styles.flat)}
      style={{ '--count': tiles.length, '--half': Math.ceil(tiles.length / 2) }}
    >
      {tiles.map((tile) =>
        position.rack.includes(tile) ? (
          <button
            key={tile}
            type="button"
            value={tile}
            className={classes(styles.spot, fitting.includes(tile) && styles.fits, tile === carried && styles.carried)}
            aria-label={[tile, fitting.includes(tile) && spoken.fits, isRuledOut(tile) && spoken.ruledOut]
              .filter(Boolean)
              .join(', ')}
            aria-pressed={tile === picked}
            onClick={() => onPick(tile)}
            onKeyDown={goRound}
          >
            <Domino first={high(tile)} second={low(tile)} upright={upright} />
            {isRuledOut(tile) && <X className={styles.cross} />}
          </button>
        ) : (
          <span key={tile} className={classes(styles.spot, styles.empty)} />
        ),
      )}
    </div>
  );
}
