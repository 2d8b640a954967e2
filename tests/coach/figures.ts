import { chooseMove } from '../../src/bots';
import { BASELINES } from '../../src/bots/baselines';
import { chargeFor, hintFor } from '../../src/coach/advice';
import { choicesIn, costOf, isComplete, ledgerOf, type Review } from '../../src/coach/ledger';
import { toTenths } from '../../src/coach/unit';
import { advanceReview } from '../../src/coach/review';
import {
  applyMove,
  HUMAN,
  presetRules,
  rewind,
  seatView,
  sum,
  type Level,
  type Round,
  type Rules,
} from '../../src/engine';
import { firstRound } from '../support/games';

export type Player = Level | 'random';

export const TABLES: Record<string, Rules> = {
  'Classic, 2': presetRules('classic', 2),
  'Classic, 4': presetRules('classic', 4),
  Partners: presetRules('partners'),
  'All Fives, 2': presetRules('all-fives', 2),
  Dominican: presetRules('dominican'),
  Cuban: presetRules('cuban'),
  Jamaican: presetRules('jamaican'),
};

/** A round against medium bots. The player's seed is not the coach's, so an expert does not just repeat its search. */
export function playedRound(rules: Rules, seed: string, player: Player): Round {
  let round = firstRound(rules, seed);
  const dice = 1 + sum([...seed].map((letter, at) => letter.charCodeAt(0) * 31 ** (at % 4)));
  while (!round.result) {
    const view = seatView(round);
    const level = round.turn === HUMAN ? player : 'medium';
    round = applyMove(round, level === 'random' ? BASELINES.random(view, dice) : chooseMove(view, level, dice));
  }
  return round;
}

export function reviewRound(round: Round): Review {
  let review = advanceReview(round, null);
  while (!isComplete(round, review)) review = advanceReview(round, review);
  return review;
}

export function figuresOf(round: Round) {
  const review = reviewRound(round);
  const { deal, draws } = ledgerOf(round, review);
  return { cost: costOf(choicesIn(review)), luck: toTenths(deal + draws) };
}

/** The mean, and half the width of its interval: 95% unless another number of standard errors is given. */
export function estimate(values: readonly number[], errors = 1.96) {
  const mean = sum(values) / values.length;
  const variance = sum(values.map((value) => (value - mean) ** 2)) / (values.length - 1);
  return { mean, margin: errors * Math.sqrt(variance / values.length) };
}

/** Every seat's view at each of its choices in a round. */
export const choiceViews = (round: Round) =>
  round.history.map((_, index) => seatView(rewind(round, index))).filter(({ legal }) => legal.length > 1);

/** The reason of a hint whose runner-up would be an inaccuracy or worse. Null for any other. */
export function reasonThatMatters(view: Parameters<typeof hintFor>[0], { reason, rival, close } = hintFor(view)) {
  const grade = rival && !close && chargeFor(view, rival)?.grade;
  return grade === 'inaccuracy' || grade === 'mistake' ? reason.code : null;
}
