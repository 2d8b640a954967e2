import { memo, useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { HUMAN, isPlacement, type Round } from '../../engine';
import { afterPaint } from '../services/after-paint';
import { motionIsOn } from '../services/motion';

const Kept = memo(
  ({ children }: { isKept: boolean; children: ReactNode }) => children,
  (_, { isKept }) => isKept,
);

/** A player who moves again at once must never see an old prompt, so that tile does not count. */
function endsOwnTurn({ history, turn, result }: Round): boolean {
  const last = history.at(-1);
  return last?.seat === HUMAN && isPlacement(last.move) && (turn !== HUMAN || result !== null);
}

/** The frame that answers a tap has only the hand and the table to draw. What stands in here follows a frame later. */
export function AfterOwnTile({ round, children }: { round: Round; children: ReactNode }): ReactElement {
  const [painted, setPainted] = useState(round);
  const isKept = motionIsOn() && round !== painted && endsOwnTurn(round);
  useEffect(() => {
    if (isKept) afterPaint(() => setPainted(round));
  }, [isKept, round]);
  return <Kept isKept={isKept}>{children}</Kept>;
}
