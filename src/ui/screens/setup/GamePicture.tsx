import {
  Ban,
  Bookmark,
  Fish,
  Footprints,
  GitFork,
  Grip,
  Layers,
  Plus,
  Star,
  Swords,
  Users,
  type LucideIcon,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { high, low, type PresetName, type Tile } from '../../../engine';
import { Domino } from '../../board/Domino';
import styles from './setup.module.css';

const RED = 'var(--pip-3)';
const BLUE = 'var(--pip-5)';
const GREEN = 'var(--pip-2)';
const GOLD = 'var(--side-0)';
const WHITE = 'var(--glint)';
const BLACK = 'var(--pip)';

/** Shapes on a field of 30 by 20, the first of them at the back. */
type Flag = [colour: string, path: string][];

const flag = (...shapes: Flag): Flag => shapes;

const FIELD = 'M0 0h30v20H0z';
const TWO_STRIPES = 'M0 4h30v4H0zM0 12h30v4H0z';
const HOIST = 'M0 0l16 10L0 20z';
const LONE_STAR = 'M5.5 6l2.4 7.2-6.2-4.4h7.6l-6.2 4.4z';
const ARC_OF_STARS = [
  [9.5, 11.6],
  [10.7, 9.9],
  [12.3, 8.7],
  [14.1, 8.1],
  [15.9, 8.1],
  [17.7, 8.7],
  [19.3, 9.9],
  [20.5, 11.6],
]
  .map(([x, y]) => `M${x} ${y}m0-.8l.8.8-.8.8-.8-.8z`)
  .join('');

/** A tile that matters in the game, and its flag or its sign. */
const PICTURES: Record<PresetName | 'mine', readonly [Tile, LucideIcon | Flag]> = {
  mine: ['4-3', Bookmark],
  classic: ['6-6', GitFork],
  'classic-2v2': ['6-6', Users],
  'first-steps': ['2-1', Footprints],
  stars: ['3-3', Star],
  draw: ['6-3', Layers],
  block: ['4-1', Ban],
  partners: ['6-5', Users],
  'all-fives': ['5-5', Plus],
  dominican: [
    '5-2',
    flag(
      [WHITE, FIELD],
      [BLUE, 'M0 0h13v8H0zM17 12h13v8H17z'],
      [RED, 'M17 0h13v8H17zM0 12h13v8H0z'],
      [GREEN, 'M15 8.5l1.5 1.5-1.5 1.5-1.5-1.5z'],
    ),
  ],
  'puerto-rican': ['0-0', flag([RED, FIELD], [WHITE, TWO_STRIPES], [BLUE, HOIST], [WHITE, LONE_STAR])],
  venezuelan: ['6-6', flag([GOLD, FIELD], [BLUE, 'M0 6.7h30V20H0z'], [RED, 'M0 13.3h30V20H0z'], [WHITE, ARC_OF_STARS])],
  cuban: ['9-9', flag([BLUE, FIELD], [WHITE, TWO_STRIPES], [RED, HOIST], [WHITE, LONE_STAR])],
  jamaican: [
    '6-0',
    flag([GOLD, FIELD], [GREEN, 'M3 0h24L15 8zM3 20h24l-12-8z'], [BLACK, 'M0 2l12 8-12 8zM30 2l-12 8 12 8z']),
  ],
  'cut-throat': ['6-1', Swords],
  brazilian: [
    '4-4',
    flag([GREEN, FIELD], [GOLD, 'M15 2l12 8-12 8-12-8z'], [BLUE, 'M10.5 10a4.5 4.5 0 1 0 9 0 4.5 4.5 0 1 0-9 0']),
  ],
  kozel: ['1-1', Fish],
  'fives-and-threes': ['5-3', Grip],
};

export function GamePicture({ game }: { game: keyof typeof PICTURES }): ReactElement {
  const [tile, Sign] = PICTURES[game];
  return (
    <span className={styles.gamePicture} aria-hidden>
      <Domino first={high(tile)} second={low(tile)} upright={false} picture />
      {Array.isArray(Sign) ? (
        <svg className={styles.gameFlag} viewBox="0 0 30 20">
          {Sign.map(([fill, path]) => (
            <path key={path} d={path} style={{ fill }} />
          ))}
        </svg>
      ) : (
        <Sign />
      )}
    </span>
  );
}
