import { useLayoutEffect, useRef, type ReactElement } from 'react';
import { awardsOf, range, seededRandom, weight, type Round } from '../../engine';
import { BEATS, CUES } from '../../scene/beats';
import type { Scene } from '../../scene/scene';
import { useApp } from '../services/app';
import { originAt } from '../services/motion';
import styles from './moments.module.css';

const SIDE_COLOURS = 6;
const MOST_PIPS_A_TILE = 4;
const CONFETTI = { round: 16, big: 40, match: 56 };

/** Pips fly from the tiles that they came from to the score that they go to. */
function FlyingPips({ round }: { round: Round }): ReactElement {
  const { motion, anchors } = useApp();
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    motion.plan(() => {
      const paths = pipsCounted(round).map(({ tile, side }) =>
        [anchors.get(`counted ${tile}`), anchors.get(`total ${side}`)].map((end) => originAt(end)),
      );
      return () =>
        paths.forEach(([from, to], index) => {
          if (!from || !to) return;
          const top = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 - 22 };
          const transform = [from, top, to, to].map(({ x, y }) => `translate(${x}px, ${y}px)`);
          const keyframes = { transform, opacity: [0, 1, 1, 0], offset: [0, 0.45, 0.95, 1] };
          layer.current?.children[index]?.animate(keyframes, { delay: (300 * index) / paths.length, duration: 350 });
        });
    });
  }, [motion, anchors, round]);
  return (
    <div ref={layer} className={styles.pips} aria-hidden>
      {pipsCounted(round).map((_, index) => (
        <span key={index} />
      ))}
    </div>
  );
}

const pipsCounted = (round: Round) =>
  awardsOf(round).flatMap(({ side, tiles = [] }) =>
    tiles.flatMap((tile) => range(Math.min(weight(tile), MOST_PIPS_A_TILE)).map(() => ({ tile, side }))),
  );

/** Thrown up from the middle of the table, `delay` seconds from now. */
function Confetti({ pieces, delay }: { pieces: number; delay: number }): ReactElement {
  const random = seededRandom('confetti', pieces);
  const between = (least: number, most: number): number => least + (random.below(1000) / 1000) * (most - least);
  const styleOf = (index: number) => ({
    '--across': between(-1, 1),
    '--rise': between(0.1, 0.8),
    '--turn': `${between(-500, 500)}deg`,
    animationDelay: `${delay + between(0, 0.12)}s`,
    animationDuration: `${between(0.9, 1.2)}s`,
    background: `var(--side-${index % SIDE_COLOURS})`,
  });
  return (
    <div className={styles.confetti} aria-hidden>
      {range(pieces).map((index) => (
        <span key={index} style={styleOf(index)} />
      ))}
    </div>
  );
}

/** The light of an ending, and what flies about while it plays. */
export function Effects({ scene: { beat, round, moment } }: { scene: Scene }): ReactElement | null {
  if (!moment || !round) return null;
  const isMatch = moment.of === 'match';
  return (
    <>
      <div className={styles.light} />
      {BEATS[beat].passes && moment.outcome === 'won' && (
        <Confetti pieces={CONFETTI[moment.isBig ? 'big' : moment.of]} delay={isMatch ? CUES.toppled : 0} />
      )}
      {(beat === 'counting' || beat === 'scored') && <FlyingPips round={round} />}
    </>
  );
}
