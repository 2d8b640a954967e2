import type { Verdict } from '../../../coach/advice';
import type { Review } from '../../../coach/ledger';
import { at, HUMAN, isPlacement, type Round } from '../../../engine';
import type { Messages } from '../../../i18n';
import { describeFigures, describeVerdict, unitWords } from '../../coach/words';
import type { Players } from '../../players/players';
import { describeMove, describeResult } from '../../round/words';

/** One step of a review in words. Step 0 is the deal, and step n the position after n moves. */
export interface Story {
  readonly event: string;
  readonly verdict: Verdict | null;
  readonly remarks: readonly string[];
  /** The counts behind the verdict's reason. */
  readonly figures: string | null;
  /** Empty until the coach has come this far, and beside a mistake, which has its own figure. */
  readonly expected: string;
  /** All of it, for the ear. */
  readonly spoken: string;
}

/** How the round ended and who won it, at its last step. */
export function endingAt(t: Messages, players: Players, round: Round, step: number): string | null {
  if (step < round.history.length || !round.result) return null;
  const { reason, headline } = describeResult(t, players, round, round.result);
  return `${reason} ${headline}.`;
}

export function storyAt(t: Messages, players: Players, round: Round, review: Review | null, step: number): Story {
  const words = t.coach.review;
  const unit = unitWords(t, round.rules);
  const event = step === 0 ? words.dealt : describeMove(t, players, round, step - 1);
  const verdict = review?.verdicts[step - 1] ?? null;
  const value = review?.expected[step];
  const turn = step > 0 ? at(round.history, step - 1) : null;
  const wasForced = review?.verdicts[step - 1] === null && turn?.seat === HUMAN && isPlacement(turn.move);

  // The graph knows every hand and the verdict does not, so a bad move may leave the line where it was.
  const fall = verdict && review ? at(review.expected, step - 1) - at(review.expected, step) : 0;
  const wasLucky = !round.rules.openHands && verdict?.better && verdict.cost > 0 && fall < verdict.cost / 2;

  const remarks = [
    step === 0 && words.invite,
    wasForced && t.coach.verdict.forced,
    verdict && describeVerdict({ t, players, rules: round.rules }, verdict),
    wasLucky && t.coach.verdict.lucky,
    endingAt(t, players, round, step),
  ].filter((remark): remark is string => Boolean(remark));
  const expected = value === undefined || verdict?.better ? '' : words.reading(unit.expected, unit.level(value));
  const grade = verdict ? [`${t.coach.verdict.grades[verdict.grade]}.`] : [];
  const spoken = [`${words.position(step, round.history.length)}.`, event, ...grade, ...remarks, expected].join(' ');
  const figures = verdict && describeFigures({ t, players, rules: round.rules }, verdict);
  return { event, verdict, remarks, figures, expected, spoken };
}
