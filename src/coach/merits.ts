import type { Deductions } from '../bots/deductions';
import { ledDouble, openedBy, shownBy } from '../bots/partner/customs';
import {
  at,
  awardsFor,
  awardsOf,
  countOfEnds,
  fits,
  foresee,
  handPips,
  hasPip,
  high,
  isDouble,
  isMovingAgain,
  isPlacement,
  joinsOf,
  lastEvents,
  openPips,
  pileIsOpen,
  pointsOf,
  range,
  setOf,
  sideOf,
  tileOf,
  weight,
  type AwardKind,
  type Pip,
  type Placement,
  type PublicRound,
  type Seat,
  type SeatView,
  type Tile,
} from '../engine';
import { awardsIfKept, awardsOfCertainPasses, isCertainToBlock, type Whereabouts } from '../engine/foresight';
import { unitOf } from './unit';

/** A claim about a move that is true in every deal that fits the seat's view. */
export type Claim =
  | { readonly code: 'again' | 'double' }
  | { readonly code: 'out'; readonly bonus?: AwardKind }
  /** `drawer` must first draw from the pile, in vain. */
  | { readonly code: 'block'; readonly pips: number; readonly drawer?: Seat }
  | { readonly code: 'paidPass'; readonly bonus: AwardKind; readonly count: number }
  | { readonly code: 'setsUp'; readonly bonus: AwardKind; readonly tile: Tile }
  | { readonly code: 'readies' | 'freesDouble'; readonly tile: Tile }
  | { readonly code: 'target' | 'scores' | 'guards' | 'caps' | 'follows' | 'heavy' | 'variety'; readonly count: number }
  | { readonly code: 'squares' | 'repeats' | 'covers'; readonly pip: Pip }
  | { readonly code: 'suit' | 'keepsLast' | 'lateDouble'; readonly pip: Pip; readonly count: number }
  | { readonly code: 'shutsOut'; readonly seat: Seat; readonly open: readonly Pip[] }
  | { readonly code: 'starves' | 'pinches' | 'protects' | 'feeds'; readonly seat: Seat; readonly pip: Pip }
  | { readonly code: 'narrows'; readonly seat: Seat; readonly count: number };

/** A claim against a move, just as certain. It speaks for another move, of which it is not true. */
export type Flaw =
  | { readonly code: 'wouldBlock'; readonly pips: number }
  | { readonly code: 'wouldStrand'; readonly tile: Tile }
  | { readonly code: 'wouldStarve' | 'wouldFeed'; readonly seat: Seat; readonly pip: Pip };

export interface Merit<Said extends Claim | Flaw = Claim> {
  readonly reason: Said;
  /** Roughly in pips shed. It only decides which of several true reasons is told. */
  readonly worth: number;
}

/** A move as the seat that makes it can foresee it. */
export interface Aftermath extends Whereabouts {
  readonly seat: Seat;
  readonly known: Deductions;
  readonly move: Placement;
  readonly round: PublicRound;
  readonly open: readonly Pip[];
  readonly kept: readonly Tile[];
  readonly partners: readonly Seat[];
  readonly opponents: readonly Seat[];
}

export function aftermathOf({ seat, hand, rules }: SeatView, known: Deductions, move: Placement): Aftermath {
  const round = foresee(known.round, hand, move);
  const kept = hand.filter((tile) => tile !== move.tile);
  const others = range(rules.players).filter((other) => other !== seat);
  const isPartner = (other: Seat): boolean => sideOf(rules, other) === sideOf(rules, seat);
  return {
    seat,
    known,
    move,
    round,
    open: openPips(round.ends).sort(),
    kept,
    mayHold: known.possible.map((tiles, holder) => (holder === seat ? kept : tiles.tiles())),
    mayDraw: known.unseen,
    partners: others.filter(isPartner),
    opponents: others.filter((other) => !isPartner(other)),
  };
}

/** With this few other tiles of its number left to play, a double is in danger. */
const FEW_WAYS_IN = 2;

const withPip = (tiles: readonly Tile[], pip: Pip): Tile[] => tiles.filter((tile) => hasPip(tile, pip));

/** The tiles of a number that are not on the table. */
const unplayed = ({ rules, chain }: PublicRound, pip: Pip): Tile[] =>
  withPip(setOf(rules).tiles, pip).filter((tile) => !chain.some((link) => link.tile === tile));

/** The open numbers that a seat has itself opened in this round, and may still hold. */
const favouredBy = ({ round, open, known }: Aftermath, seat: Seat): Pip[] =>
  open.filter(
    (pip) =>
      !at(known.lacks, seat).includes(pip) &&
      round.history.some(
        ({ seat: mover, move }) => mover === seat && isPlacement(move) && openedBy(move).includes(pip),
      ),
  );

const lackedBy = ({ open, known }: Aftermath, seat: Seat): Pip[] =>
  open.filter((pip) => at(known.lacks, seat).includes(pip));

function* endings(after: Aftermath): Generator<Merit> {
  const { move, round, kept } = after;
  const awards = awardsOf({ events: lastEvents(round) });
  const count = pointsOf(awards);
  if (kept.length === 0) {
    const bonus = awards.find(({ tiles }) => tiles?.includes(move.tile));
    yield { reason: { code: 'out', ...(bonus && { bonus: bonus.kind }) }, worth: 1000 };
  }
  if (round.result?.end === 'target') yield { reason: { code: 'target', count }, worth: 1000 };
  if (isCertainToBlock(round, after)) {
    yield {
      reason: { code: 'block', pips: handPips(round.rules, kept), ...(pileIsOpen(round) && { drawer: round.turn }) },
      worth: 0,
    };
  }
  if (count > 0) yield { reason: { code: 'scores', count }, worth: 4 * count };
}

function* shedding({ move: { tile }, round, kept, open }: Aftermath): Generator<Merit> {
  if (isMovingAgain(round)) yield { reason: { code: 'again' }, worth: 14 };
  if (isDouble(tile)) {
    const count = unplayed(round, high(tile)).length;
    yield { reason: { code: 'double' }, worth: 11 };
    if (count <= FEW_WAYS_IN) yield { reason: { code: 'lateDouble', pip: high(tile), count }, worth: 12 };
  }
  for (const pip of open) {
    const double = tileOf(pip, pip);
    if (kept.includes(double)) yield { reason: { code: 'freesDouble', tile: double }, worth: 2 };
  }
  // Where a round is one mark, pips count only in a block.
  const worth = weight(tile) / (unitOf(round.rules) === 'chance' ? 2 : 1);
  yield { reason: { code: 'heavy', count: weight(tile) }, worth };
}

/** The chance that a hand of `size`, taken at random from `among` tiles, has none of `count` of them. */
const chanceOfNone = (count: number, among: number, size: number): number =>
  range(size).reduce((chance, taken) => (chance * Math.max(0, among - count - taken)) / (among - taken), 1);

function* pressure(after: Aftermath): Generator<Merit> {
  const { round, open, mayHold } = after;
  if (round.result || isMovingAgain(round)) return;
  const seat = round.turn;
  const held = at(mayHold, seat);
  const count = held.filter((tile) => fits(tile, round.ends)).length;
  const worth = 0.7 * (held.length - count) + 20 * chanceOfNone(count, held.length, at(round.handSizes, seat));
  yield { reason: { code: 'narrows', seat, count }, worth };
  if (count === 0) yield { reason: { code: 'shutsOut', seat, open }, worth: 60 };
  const paid = awardsOfCertainPasses(round, after.seat, after);
  const points = pointsOf(paid);
  if (points > 0)
    yield { reason: { code: 'paidPass', bonus: at(paid, -1).kind, count: points }, worth: 60 + 3 * points };
}

/** A claim that counts for nothing is still listed, so that a rival cannot offer it as its own. */
const whileInPlay = ({ result }: PublicRound, worth: number): number => (result ? 0 : worth);

function* openNumbers(after: Aftermath): Generator<Merit> {
  const { round, open, kept, opponents, move } = after;
  const ifAnswered = (worth: number): number => (isMovingAgain(round) ? 0 : whileInPlay(round, worth));
  for (const seat of opponents) {
    for (const pip of lackedBy(after, seat)) {
      const isPlayable = unplayed(round, pip).length > 0;
      const code = round.rules.teams && seat !== (after.seat + 1) % round.rules.players ? 'pinches' : 'starves';
      if (isPlayable) yield { reason: { code, seat, pip }, worth: ifAnswered(seat === round.turn ? 10 : 5) };
    }
  }
  const isSquared = open.length === 1 && move.kind === 'join' && !isDouble(move.tile);
  for (const pip of open) {
    const count = withPip(kept, pip).length;
    if (isSquared) yield { reason: { code: 'squares', pip }, worth: ifAnswered(6 + 4 * count) };
    if (count === 0) continue;
    if (count === unplayed(round, pip).length)
      yield { reason: { code: 'keepsLast', pip, count }, worth: whileInPlay(round, 24) };
    if (count > 1) yield { reason: { code: 'suit', pip, count }, worth: whileInPlay(round, 3 * count) };
  }
}

function* guarding({ round, mayHold, mayDraw }: Aftermath): Generator<Merit> {
  if (round.result || isMovingAgain(round) || !countOfEnds(round)) return;
  const replies = [...new Set([...at(mayHold, round.turn), ...(pileIsOpen(round) ? mayDraw : [])])];
  const scores = replies
    .map((tile) => Math.max(0, ...joinsOf(tile, round.ends).map((reply) => pointsOf(awardsFor(round, reply)))))
    .filter((points) => points > 0);
  const most = Math.max(0, ...scores);
  yield { reason: { code: 'guards', count: scores.length }, worth: 5 * (replies.length - scores.length) };
  yield { reason: { code: 'caps', count: most }, worth: Math.max(0, 40 - most) };
}

function* teamwork(after: Aftermath): Generator<Merit> {
  const { move, known, open, kept, opponents, round } = after;
  const { starter, chain, rules } = round;
  if (!rules.teams) return;
  for (const pip of openedBy(move)) {
    const isRepeated = shownBy(known.round, after.seat).includes(pip) && withPip(kept, pip).length > 0;
    if (isRepeated) yield { reason: { code: 'repeats', pip }, worth: whileInPlay(round, 7) };
  }
  for (const pip of ledDouble(known.round, opponents)) {
    const isCovered = move.kind === 'join' && move.pip === pip && !open.includes(pip);
    if (isCovered) yield { reason: { code: 'covers', pip }, worth: whileInPlay(round, 7) };
  }
  for (const seat of after.partners) {
    for (const pip of favouredBy(after, seat)) {
      const isLead = seat === starter && hasPip(at(chain, 0).tile, pip);
      yield { reason: { code: isLead ? 'protects' : 'feeds', seat, pip }, worth: isLead ? 5 : 2 };
    }
  }
}

function* prospects({ seat, round, kept }: Aftermath): Generator<Merit> {
  const playable = kept.filter((tile) => fits(tile, round.ends));
  const [tile] = kept.length === 1 ? playable : [];
  if (tile) yield { reason: { code: 'readies', tile }, worth: whileInPlay(round, 18) };
  if (round.result) return;
  if (tile) {
    const bonus = awardsIfKept(round, seat, tile).find(({ tiles }) => tiles?.includes(tile));
    if (bonus) yield { reason: { code: 'setsUp', bonus: bonus.kind, tile }, worth: 20 + bonus.points / 2 };
  }
  yield { reason: { code: 'follows', count: playable.length }, worth: 4 * Math.sqrt(playable.length) };
  const count = setOf(round.rules).numbers.filter((pip) => withPip(kept, pip).length > 0).length;
  yield { reason: { code: 'variety', count }, worth: 4 * count };
}

export const meritsIn = (after: Aftermath): Merit[] =>
  [endings, shedding, pressure, openNumbers, guarding, teamwork, prospects].flatMap((merits) => [...merits(after)]);

export function* flawsIn(after: Aftermath): Generator<Merit<Flaw>> {
  const { round, open, kept, partners, opponents } = after;
  if (isCertainToBlock(round, after))
    yield { reason: { code: 'wouldBlock', pips: handPips(round.rules, kept) }, worth: 80 };
  for (const tile of kept.filter(isDouble)) {
    const isDead = !open.includes(high(tile)) && unplayed(round, high(tile)).length === 1;
    if (isDead) yield { reason: { code: 'wouldStrand', tile }, worth: 30 };
  }
  for (const seat of partners) {
    for (const pip of lackedBy(after, seat)) yield { reason: { code: 'wouldStarve', seat, pip }, worth: 12 };
  }
  for (const seat of opponents) {
    for (const pip of favouredBy(after, seat)) yield { reason: { code: 'wouldFeed', seat, pip }, worth: 6 };
  }
}
