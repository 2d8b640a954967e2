import { fits, joinsOf } from './chain';
import { at } from './lists';
import { isPlacement } from './notation';
import { advanceDraft, draftOf, startOfRound, whyNoDraw, type Draft } from './public-round';
import { topTile } from './tiles';
import type { Move, PublicRound, Round, Tile } from './types';

/** A round with its hands: they say which moves are legal, and settle what an onlooker cannot. */

export const DRAW: Move = { kind: 'draw' };
export const PASS: Move = { kind: 'pass' };

/** The tile of this hand that must open the round, while it has not been led. */
export const forcedLeadOf = ({ rules, chain, opening }: PublicRound, hand: readonly Tile[]): Tile | null =>
  chain.length === 0 && opening === 'top-tile' ? topTile(hand, rules) : null;

export const forcedLead = (round: Round): Tile | null => forcedLeadOf(round, at(round.hands, round.turn));

/** The moves of the seat on turn if it holds this hand, without suffixes. Empty once the round is over. */
export function legalMovesOf(round: PublicRound, hand: readonly Tile[]): Move[] {
  if (round.result) return [];
  if (round.chain.length === 0) {
    const forced = forcedLeadOf(round, hand);
    return (forced ? [forced] : hand).map((tile) => ({ kind: 'lead', tile }));
  }
  const fitting = hand.filter((tile) => fits(tile, round.ends));
  if (fitting.length > 0) return fitting.flatMap((tile) => joinsOf(tile, round.ends));
  return [whyNoDraw(round) ? PASS : DRAW];
}

export const legalMoves = (round: Round): Move[] => legalMovesOf(round, at(round.hands, round.turn));

/** As `applyMove`, but in place: a replay needs none of the positions in between. */
export function applyToDraft(round: Draft<Round>, move: Move): void {
  let hand = at(round.hands, round.turn);
  const held = isPlacement(move) ? hand.indexOf(move.tile) : -1;
  if (held >= 0) hand = hand.toSpliced(held, 1);
  if (move.kind === 'draw') {
    hand = [...hand, at(round.pile, 0)];
    round.pile = round.pile.slice(1);
  }
  const hands = round.hands.slice();
  hands[round.turn] = hand;
  round.hands = hands;
  advanceDraft(round, move, { hands, canPlace: (ends) => hand.some((tile) => fits(tile, ends)) });
}

/** Plays a move that is known to be legal. Moves from outside go through `resolveMove` first. */
export function applyMove(before: Round, move: Move): Round {
  const round = draftOf(before);
  applyToDraft(round, move);
  return round;
}

type Start = Pick<Round, 'rules' | 'index' | 'scoresBefore' | 'carried' | 'deal' | 'starter' | 'opening'>;

/** A round before its first move. */
export function dealtRound(start: Start): Round {
  const { deal } = start;
  const { hands, pile } = deal;
  // Not a spread: adding fields to a spread copy is slow, and slows every later use of the round.
  const handSizes = hands.map(({ length }) => length);
  return Object.assign(startOfRound(start), { handSizes, pileSize: pile.length, deal, hands, pile });
}

/** The round as it stood after its first `count` moves. */
export const rewind = (round: Round, count: number): Round =>
  round.history.slice(0, count).reduce((state, { move }) => applyMove(state, move), dealtRound(round));
