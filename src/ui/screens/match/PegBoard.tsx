import type { ReactElement } from 'react';
import { at, HUMAN, range, sideOf, type Round } from '../../../engine';
import { useMessages } from '../../services/app';
import styles from './pegs.module.css';

/** As on a cribbage board, a longer game goes round again. */
const LAP = 60;
const GROUP = 5;

const HOLE_GAP = 5;
const GROUP_GAP = 2;
const LANE = 9;

/** No tile scores more than this, so from here on a score can pass the target. */
const NEAR = 9;

/** Hole 0 is the start, and the one after the last group ends the game. */
const xOf = (hole: number): number => LANE / 2 + hole * HOLE_GAP + Math.ceil(hole / GROUP) * GROUP_GAP;

/** A cribbage board, with a lane for each side. The back peg stands where the side began the round. */
export function PegBoard({
  round: { rules, scoresBefore },
  scores,
}: {
  round: Round;
  scores: readonly number[];
}): ReactElement {
  const { table } = useMessages().game;
  const last = Math.min(LAP, rules.target - 1) + 1;
  const holeOf = (score: number): number => (score >= rules.target ? last : score && ((score - 1) % LAP) + 1);
  const holes = scores.flatMap((_, side) => range(last + 1).map((hole) => `M${xOf(hole)} ${(side + 0.5) * LANE}h0`));
  const needed = rules.target - at(scores, sideOf(rules, HUMAN));
  return (
    <>
      {needed <= NEAR && <b className="tag">{table.needs(needed)}</b>}
      <svg
        className={styles.board}
        viewBox={`0 0 ${xOf(last) + LANE / 2} ${scores.length * LANE}`}
        data-part="pegs"
        aria-hidden
      >
        <path d={holes.join('')} />
        {scores.map((score, side) =>
          [at(scoresBefore, side), score].map((each, peg) => (
            <circle
              key={`${side} ${peg}`}
              cy={(side + 0.5) * LANE}
              r={peg ? 3.9 : 2.5}
              style={{ fill: `var(--side-${side})`, translate: `${xOf(holeOf(each))}px` }}
            />
          )),
        )}
      </svg>
    </>
  );
}
