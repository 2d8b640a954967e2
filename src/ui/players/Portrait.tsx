import type { FC } from 'react';
import type { Mood } from '../../bots/ladder/reactions';
import { rungOf, type Level } from '../../engine';
import heads from './heads.svg';
import styles from './portrait.module.css';

/** The side of one head's square in `heads.svg`. */
const SIDE = 64;

const DOTS = 'M23.5 32.5v1M40.5 32.5v1';

/** All heads share their eyes and mouths, so each has every mood. */
const FACES: Readonly<Record<Mood, { eyes: string; lines: string; mouth: string }>> = {
  calm: { eyes: DOTS, lines: '', mouth: 'M27 46q5 4 10 0' },
  pleased: { eyes: '', lines: 'M20 34q3.5-6 7 0M37 34q3.5-6 7 0', mouth: 'M26 45.5q6 1 12 0c-1 7-11 7-12 0z' },
  sorry: { eyes: DOTS, lines: 'M19 28l7-2.5M45 28l-7-2.5', mouth: 'M28 48.5q4-3.5 8 0' },
};

/** Where a head differs from the rest: how far its eyes, mouth and headwear are moved, or a beak in place of a mouth. */
const BUILDS: Partial<Record<Level, { eyes?: string; mouth?: string; wear?: string; beak?: true }>> = {
  easy: { beak: true },
  'rung-3': { mouth: 'translate(0 3.5)', eyes: 'translate(0 -2)' },
  'rung-2': { wear: 'translate(0 -6)', eyes: 'matrix(1.2 0 0 1 -6.4 -10.5)', mouth: 'matrix(1.8 0 0 1 -25.6 -5)' },
  expert: { beak: true },
};

/** What tells the members of a family apart: nothing, a bow, glasses, a cap, a scarf. */
const WEAR = [
  '',
  'M46 16 36 9v13zM46 16l10-6v13z',
  'M16 33a7.5 7.5 0 1 0 15 0 7.5 7.5 0 1 0-15 0M33 33a7.5 7.5 0 1 0 15 0 7.5 7.5 0 1 0-15 0M31 32h2',
  'M18 20c0-17 28-17 28 0h9q0 3-4 3H18z',
  'M13 50q19 9 38 0l1 6q-5 3-10 4l2 5h-9l-1-4q-12 1-22-5z',
];

const [GLASSES, SCARF] = [2, 4];

interface PortraitProps {
  /** Without one, it is a face alone. */
  readonly level: Level | undefined;
  /** Which of its family it is, from 0. */
  readonly member?: number;
  readonly mood?: Mood | undefined;
}

/** An opponent's face. It fills its parent. */
export const Portrait: FC<PortraitProps> = ({ level, member = 0, mood = 'calm' }) => {
  const { eyes, lines, mouth } = FACES[mood];
  const build = level && BUILDS[level];
  return (
    <svg
      className={styles.portrait}
      data-part="portrait"
      viewBox={level ? '0 0 64 64' : '10 17 44 44'}
      data-mood={mood}
      data-member={member}
      aria-hidden
    >
      {level && <image href={heads} x={SIDE * (1 - rungOf(level))} height={SIDE} />}
      <g transform={build?.eyes}>
        <path className={styles.eyes} d={eyes} />
        <path d={lines} />
      </g>
      {!build?.beak && <path className={styles.mouth} d={mouth} transform={build?.mouth} />}
      <path
        data-wear={member}
        d={WEAR[member]}
        transform={member === GLASSES ? build?.eyes : member === SCARF ? undefined : build?.wear}
      />
    </svg>
  );
};
