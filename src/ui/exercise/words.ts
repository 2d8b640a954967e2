import {
  at,
  bonusesOf,
  HUMAN,
  isPlacement,
  legalMoves,
  scoresInMarks,
  type EarnedKind,
  type Round,
  type Rules,
} from '../../engine';
import type { Messages } from '../../i18n';
import { isWon, type Fault } from '../../puzzles/best-move/fault';
import type { Refutation } from '../../puzzles/best-move/lines';
import type { Problem } from '../../puzzles/best-move/problem';
import { marginOf } from '../../puzzles/best-move/search';
import { playersOf } from '../players/players';

/** Where points come from more than the pips at the end, winning the round and gaining points are two things. */
const hasExtraPoints = (rules: Rules): boolean => rules.scoring === 'fives' || bonusesOf(rules).length > 0;

const rivalOf = (t: Messages, rules: Rules): string =>
  rules.teams ? t.exercise.otherPair : playersOf(t, rules, []).seat(HUMAN + 1).name;

function describeMargin(t: Messages, { position, goal: { margin } }: Problem): string {
  const words = t.exercise.goal;
  const { rules } = position;
  if (hasExtraPoints(rules)) {
    const [gain, rival] = [margin - marginOf(position), rivalOf(t, rules)];
    if (gain === 0) return words.keepUp(rival);
    return gain > 0 ? words.gain(gain, rival) : words.concede(-gain, rival);
  }
  if (margin === 0) return words.hold;
  if (margin < 0) return words.lose(-margin);
  return scoresInMarks(rules) ? words.winRound : words.win(margin);
}

export function describeGoal(t: Messages, problem: Problem): string {
  const players = playersOf(t, problem.position.rules, []);
  const told = (problem.goal.told ?? []).map(({ seat, tile }) => t.exercise.goal.told(players.seat(seat).name, tile));
  return [...told, describeMargin(t, problem)].join(' ');
}

function describeScore(t: Messages, { position, goal }: Problem, end: Round): string {
  const words = t.exercise.outcome;
  const { rules } = position;
  const margin = marginOf(end);
  const isShort = margin < goal.margin;
  if (hasExtraPoints(rules)) {
    const [gain, rival] = [margin - marginOf(position), rivalOf(t, rules)];
    if (gain === 0) return words.level(rival);
    return gain > 0 ? words.gained(gain, rival, isShort) : words.conceded(-gain, rival, !isShort);
  }
  if (margin === 0) return words.nothing;
  if (scoresInMarks(rules)) return isWon(end) ? words.wonRound : words.lostRound;
  return margin > 0 ? words.won(margin, isShort) : words.lost(-margin, !isShort);
}

/** How a round ended, in the terms of the goal. */
export function describeOutcome(t: Messages, problem: Problem, end: Round): string {
  const words = t.exercise.outcome;
  const how = end.result?.end === 'blocked' ? words.blocked : words.out(playersOf(t, end.rules, []).seat(end.turn));
  return words.both(how, describeScore(t, problem, end));
}

/** The tile that was placed between two positions, with its place if it had several. */
export function describeChoice(t: Messages, before: Round, after: Round): string {
  const move = at(after.chain, -1);
  const places = legalMoves(before).filter((each) => isPlacement(each) && each.tile === move.tile);
  return move.kind === 'join' && places.length > 1
    ? t.exercise.tileOn(move.tile, move.target)
    : t.exercise.tile(move.tile);
}

const bonusName = (t: Messages, kind: EarnedKind): string =>
  t.exercise.bonuses[kind] ?? `(${t.game.awards[kind].name})`;

function describeEffect(t: Messages, rules: Rules, fault: Fault): string {
  const words = t.exercise.faults;
  const { seat } = playersOf(t, rules, []);
  switch (fault.kind) {
    case 'short':
      return words.short;
    case 'shutsOut':
      return words.shutsOut(seat(fault.seat), fault.pips);
    case 'pays':
      return fault.award === 'count'
        ? words.paysCount(seat(fault.seat), fault.points, fault.tile)
        : words.paysBonus(seat(fault.seat), fault.points, bonusName(t, fault.award));
    case 'forgoes':
      return fault.award === 'count'
        ? words.forgoesCount(fault.points, fault.best)
        : words.forgoesBonus(fault.best - fault.points, bonusName(t, fault.award));
    default:
      return words[fault.kind](seat(fault.seat), fault.tile);
  }
}

/** "the 3-2 lets Cat get rid of the 2-2". */
export const describeFault = (t: Messages, { before, line }: Refutation, fault: Fault): string =>
  `${describeChoice(t, before, at(line, 0))} ${describeEffect(t, before.rules, fault)}`;
