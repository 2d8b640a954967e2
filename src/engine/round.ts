import { fits, joinsOf, openEnds } from './chain';
import type { NoDraw } from './problems';
import { at } from './result';
import { sideOf } from './rules';
import { addScores, blockedResult, fivesScore, outResult, targetResult, totalsOf } from './scoring';
import { isDouble, topTile } from './tiles';
import type { Move, Placement, Round, RoundResult, Rules, Tile, Turn } from './types';

export const DRAW: Move = { kind: 'draw' };
export const PASS: Move = { kind: 'pass' };

export const isPlacement = (move: Move): move is Placement => move.kind === 'lead' || move.kind === 'join';

export const pileIsOpen = ({ rules, pile }: Round): boolean => rules.draw !== 'none' && pile.length > 0;

/** Why a seat that cannot place has to pass; null if it draws. It needs only what an onlooker sees. */
export function whyNoDraw(rules: Rules, pileSize: number, history: readonly Turn[]): NoDraw | null {
  if (rules.draw === 'none') return 'no-drawing';
  if (pileSize === 0) return 'pile-empty';
  // A draw keeps the turn, so a draw just before is this seat's own.
  return rules.draw === 'one' && history.at(-1)?.move.kind === 'draw' ? 'drawn-already' : null;
}

/** The tile that must open the round, while it has not been led. */
export const forcedLead = (round: Round): Tile | null =>
  round.chain.length === 0 && round.opening === 'top-tile' ? topTile(at(round.hands, round.turn)) : null;

/** The moves of the seat on turn, without suffixes. Empty once the round is over. */
export function legalMoves(round: Round): Move[] {
  if (round.result) return [];
  const hand = at(round.hands, round.turn);
  if (round.chain.length === 0) {
    const forced = forcedLead(round);
    return (forced ? [forced] : hand).map((tile) => ({ kind: 'lead', tile }));
  }
  const ends = openEnds(round.chain, round.rules.doubles);
  const joins = hand.flatMap((tile) => joinsOf(tile, ends));
  if (joins.length > 0) return joins;
  return [whyNoDraw(round.rules, round.pile.length, round.history) ? PASS : DRAW];
}

const finish = (round: Round, result: RoundResult): Round => ({
  ...round,
  result,
  points: addScores(round.points, result.handPoints),
});

function isBlocked(round: Round): boolean {
  if (pileIsOpen(round)) return false;
  const ends = openEnds(round.chain, round.rules.doubles);
  return round.hands.every((hand) => !hand.some((tile) => fits(tile, ends)));
}

const nextSeat = (round: Round): Round => ({ ...round, turn: (round.turn + 1) % round.rules.players });

function place(before: Round, move: Placement): Round {
  const { rules, turn } = before;
  const side = sideOf(rules, turn);
  const hand = at(before.hands, turn).filter((tile) => tile !== move.tile);
  const chain = [...before.chain, move];
  const scored = fivesScore(rules, chain);
  const points = before.points.with(side, at(before.points, side) + scored);
  const round = { ...before, hands: before.hands.with(turn, hand), chain, points };

  if (scored > 0 && at(totalsOf(round), side) >= rules.target) return finish(round, targetResult(rules, side));
  if (hand.length === 0) return finish(round, outResult(rules, round.hands, side));
  if (isBlocked(round)) return finish(round, blockedResult(rules, round.hands));

  if (!rules.playAgain || !isDouble(move.tile)) return nextSeat(round);
  const ends = openEnds(chain, rules.doubles);
  return hand.some((tile) => fits(tile, ends)) ? round : nextSeat(round);
}

function draw(before: Round): Round {
  const hands = before.hands.with(before.turn, [...at(before.hands, before.turn), at(before.pile, 0)]);
  const round = { ...before, hands, pile: before.pile.slice(1) };
  return isBlocked(round) ? finish(round, blockedResult(round.rules, hands)) : round;
}

/** Plays a move that is known to be legal. Moves from outside go through `resolveMove` first. */
export function applyMove(before: Round, move: Move): Round {
  const round = { ...before, history: [...before.history, { seat: before.turn, move }] };
  if (isPlacement(move)) return place(round, move);
  return move.kind === 'draw' ? draw(round) : nextSeat(round);
}

type Start = Pick<Round, 'rules' | 'index' | 'scoresBefore' | 'deal' | 'starter' | 'opening'>;

/** A round before its first move. */
export const dealtRound = ({ rules, index, scoresBefore, deal, starter, opening }: Start): Round => ({
  rules,
  index,
  scoresBefore,
  deal,
  starter,
  opening,
  ...deal,
  chain: [],
  history: [],
  turn: starter,
  points: scoresBefore.map(() => 0),
  result: null,
});

/** The round as it stood after its first `count` moves. */
export const rewind = (round: Round, count: number): Round =>
  round.history.slice(0, count).reduce((state, { move }) => applyMove(state, move), dealtRound(round));
