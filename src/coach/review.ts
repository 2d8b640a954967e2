import { applyMove, at, forcedLead, HUMAN, isPlacement, legalMoves, rewind, seatView, type Round } from '../engine';
import { chargeFor, judge } from './advice';
import { findingsOf, type Findings } from './findings';
import { forecast, headStart } from './forecast';
import type { Review } from './ledger';

function begin(round: Round): Review {
  const dealt = rewind(round, 0);
  const opened = forcedLead(dealt) ? rewind(round, 1) : dealt;
  return { headStart: headStart(dealt, HUMAN), expected: [forecast(opened, HUMAN)], verdicts: [] };
}

/** The review one move further on, or its beginning. Small steps let a screen fill in as the work goes. */
export function advanceReview(round: Round, review: Review | null): Review {
  if (!round.result) throw new RangeError('Only a finished round can be reviewed.');
  if (!review) return begin(round);
  const { expected, verdicts } = review;
  const before = rewind(round, verdicts.length);
  const { seat, move } = at(round.history, verdicts.length);
  const after = applyMove(before, move);
  const changesNothing = move.kind !== 'draw' && legalMoves(before).length === 1 && !after.result;
  return {
    ...review,
    expected: [...expected, changesNothing ? at(expected, -1) : forecast(after, HUMAN)],
    verdicts: [...verdicts, seat === HUMAN && isPlacement(move) ? judge(seatView(before), move) : null],
  };
}

/** The findings of a round's review, without the work that only a screen needs. */
export const surveyRound = (round: Round): Findings =>
  findingsOf(round, {
    verdicts: round.history.map(({ seat, move }, index) =>
      seat === HUMAN && isPlacement(move) ? chargeFor(seatView(rewind(round, index)), move) : null,
    ),
  });
