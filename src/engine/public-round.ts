import { blockedResult } from './block';
import { endsAfter, fits, openPips } from './chain';
import { at, range } from './lists';
import { isPlacement } from './notation';
import type { NoDraw } from './problems';
import { sideOf } from './rules';
import { SCORERS } from './scoring';
import { isDouble, setOf } from './tiles';
import { awardsOf, totalsOf } from './totals';
import type { Award, Hands, Move, OpenEnd, Placement, PublicRound, RoundEvent, RoundResult } from './types';

/** The one state machine of a round. It serves the game, a seat's view and the check of another program's request. */

/** What the hidden tiles add to a move, as far as they are known. */
export interface Hidden {
  /** Whether the seat that moved still holds a tile for these ends. Null if there is no telling. */
  readonly canPlace: (ends: readonly OpenEnd[]) => boolean | null;
  /** Every hand after the move. Without them a block goes unnoticed, and no hand is counted. */
  readonly hands?: Hands;
}

const NOTHING_KNOWN: Hidden = { canPlace: () => null };

type Start = Pick<PublicRound, 'rules' | 'index' | 'scoresBefore' | 'carried' | 'starter' | 'opening'>;

/** A round before its first move. */
export const startOfRound = ({ rules, index, scoresBefore, carried, starter, opening }: Start): PublicRound => ({
  rules,
  index,
  scoresBefore,
  carried,
  starter,
  opening,
  handSizes: range(rules.players).map(() => rules.handSize),
  pileSize: setOf(rules).tiles.length - rules.players * rules.handSize,
  chain: [],
  ends: [],
  history: [],
  events: [],
  turn: starter,
  points: scoresBefore.map(() => 0),
  result: null,
});

export const pileIsOpen = ({ rules, pileSize }: PublicRound): boolean =>
  rules.draw !== 'none' && pileSize > rules.reserve;

/** Why a seat that cannot place has to pass; null if it draws. */
export function whyNoDraw({ rules, pileSize, history }: PublicRound): NoDraw | null {
  if (rules.draw === 'none') return 'no-drawing';
  if (pileSize <= rules.reserve) return pileSize === 0 ? 'pile-empty' : 'only-reserve';
  // A draw keeps the turn, so a draw just before is this seat's own.
  return rules.draw === 'one' && history.at(-1)?.move.kind === 'draw' ? 'drawn-already' : null;
}

/** Whether the seat on turn is moving again after its double. */
export const isMovingAgain = ({ events }: PublicRound): boolean => events.at(-1)?.kind === 'kept-turn';

/** A copy of a round that nobody else holds yet, so it can be changed in place. */
export type Draft<Given extends PublicRound = PublicRound> = { -readonly [Key in keyof Given]: Given[Key] } & {
  handSizes: number[];
  chain: Placement[];
  history: PublicRound['history'][number][];
  events: RoundEvent[];
};

export const draftOf = <Given extends PublicRound>(round: Given): Draft<Given> => ({
  ...round,
  handSizes: round.handSizes.slice(),
  chain: round.chain.slice(),
  history: round.history.slice(),
  events: round.events.slice(),
});

/** Picked out once, since they are asked after every move. */
const TILE_SCORERS = SCORERS.filter(({ afterTile }) => afterTile);
const PASS_SCORERS = SCORERS.filter(({ afterPass }) => afterPass);

const lastMoveOf = (round: Draft): number => round.history.length - 1;

function grant(round: Draft, awards: readonly Award[]): void {
  for (const award of awards) {
    round.events.push({ kind: 'awarded', move: lastMoveOf(round), seat: round.turn, award });
    round.points = round.points.with(award.side, at(round.points, award.side) + award.points);
  }
}

function end(round: Draft, result: RoundResult, hands?: Hands): void {
  round.result = result;
  round.events.push({ kind: 'ended', move: lastMoveOf(round), seat: round.turn, result });
  if (!hands) return;
  const ended = { round, hands, result, winner: result.winners.length === 1 ? at(result.winners, 0) : null };
  for (const { applies, atEnd } of SCORERS) if (atEnd && applies(round.rules)) grant(round, atEnd(ended));
}

function endIfBlocked(round: Draft, { hands }: Hidden): void {
  if (!hands || pileIsOpen(round) || hands.some((hand) => hand.some((tile) => fits(tile, round.ends)))) return;
  end(round, blockedResult(round.rules, hands), hands);
}

function passTurnOn(round: Draft): void {
  round.turn = (round.turn + 1) % round.rules.players;
}

function moveAgainOrPassOn(round: Draft, { tile }: Placement, hidden: Hidden): void {
  if (!round.rules.playAgain || !isDouble(tile)) return passTurnOn(round);
  const canPlace = hidden.canPlace(round.ends);
  const cause = { move: lastMoveOf(round), seat: round.turn };
  if (canPlace) round.events.push({ kind: 'kept-turn', ...cause });
  if (canPlace !== false) return;
  round.events.push({ kind: 'lost-turn', ...cause, lacks: openPips(round.ends) });
  passTurnOn(round);
}

function place(round: Draft, move: Placement, hidden: Hidden): void {
  const { rules, turn: seat } = round;
  const before = { rules, turn: seat, ends: round.ends };
  const side = sideOf(rules, seat);
  const index = lastMoveOf(round);
  const left = at(round.handSizes, seat) - 1;
  round.handSizes[seat] = left;
  round.ends = endsAfter(round.chain, round.ends, move, rules.doubles);
  round.chain.push(move);
  round.events.push(
    move.kind === 'lead'
      ? { kind: 'led', move: index, seat, tile: move.tile }
      : { kind: 'joined', move: index, seat, tile: move.tile, pip: move.pip, target: move.target },
  );

  for (const { applies, afterTile, endsRoundAtTarget } of TILE_SCORERS) {
    if (!afterTile || !applies(rules)) continue;
    const awards = afterTile({ before, round, move, side, isLastTile: left === 0 });
    grant(round, awards);
    const reachesTarget = awards.length > 0 && at(totalsOf(round), side) >= rules.target;
    if (endsRoundAtTarget && reachesTarget) return end(round, { end: 'target', winners: [side] });
  }
  if (left === 0) return end(round, { end: 'out', winners: [side] }, hidden.hands);
  endIfBlocked(round, hidden);
  if (!round.result) moveAgainOrPassOn(round, move, hidden);
}

function draw(round: Draft, hidden: Hidden): void {
  const seat = round.turn;
  round.events.push({ kind: 'drew', move: lastMoveOf(round), seat, lacks: openPips(round.ends) });
  round.handSizes[seat] = at(round.handSizes, seat) + 1;
  round.pileSize--;
  endIfBlocked(round, hidden);
}

function pass(round: Draft): void {
  round.events.push({ kind: 'passed', move: lastMoveOf(round), seat: round.turn, lacks: openPips(round.ends) });
  for (const { applies, afterPass } of PASS_SCORERS)
    if (afterPass && applies(round.rules)) grant(round, afterPass(round));
  passTurnOn(round);
}

/** Makes a legal move of the seat on turn. */
export function advanceDraft(round: Draft, move: Move, hidden: Hidden): void {
  round.history.push({ seat: round.turn, move });
  if (isPlacement(move)) place(round, move, hidden);
  else if (move.kind === 'draw') draw(round, hidden);
  else pass(round);
}

/** The round after a legal move of the seat on turn. Whatever else `before` carries is carried over. */
export function advance<Given extends PublicRound>(before: Given, move: Move, hidden: Hidden = NOTHING_KNOWN): Given {
  const round = draftOf(before);
  advanceDraft(round, move, hidden);
  return round;
}

/** The events of the round's last move. */
export const lastEvents = ({ events, history }: PublicRound): RoundEvent[] =>
  events.filter(({ move }) => move === history.length - 1);

/** What a move would earn at once, whatever the hands hold. */
export const awardsFor = (round: PublicRound, move: Move): Award[] =>
  awardsOf({ events: advance(round, move).events.slice(round.events.length) });
