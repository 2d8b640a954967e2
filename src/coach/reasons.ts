import { knowledgeOf, type Knowledge } from '../bots/knowledge';
import {
  advance,
  PASS,
  whyNoDraw,
  type Tile,
  at,
  awardsFor,
  awardsOf,
  countOfEnds,
  fits,
  foresee,
  hasPip,
  high,
  isDouble,
  isMovingAgain,
  isPlacement,
  joinsOf,
  lastEvents,
  low,
  openPips,
  otherPip,
  pointsOf,
  publicRoundOf,
  scoresInMarks,
  setOf,
  weight,
  type AwardKind,
  type Pip,
  type Placement,
  type Seat,
  type SeatView,
} from '../engine';

/** A claim about a move that is true in every deal that fits the player's view. */
export type Reason =
  | { readonly code: 'only' | 'certain' | 'again' | 'double' | 'search' }
  | { readonly code: 'out'; readonly bonus?: AwardKind }
  | { readonly code: 'paidPass'; readonly bonus: AwardKind; readonly count: number }
  | { readonly code: 'target' | 'scores' | 'guards' | 'follows' | 'heavy' | 'variety'; readonly count: number }
  | { readonly code: 'relieves' | 'feeds' | 'reserves'; readonly pip: Pip }
  | { readonly code: 'suit'; readonly pip: Pip; readonly count: number }
  | { readonly code: 'shutsOut'; readonly seat: Seat; readonly open: readonly Pip[] }
  | { readonly code: 'starves'; readonly seat: Seat; readonly pip: Pip }
  | { readonly code: 'narrows'; readonly seat: Seat; readonly count: number };

export interface Merit {
  readonly reason: Reason;
  /** Roughly in pips shed. It only decides which of several true reasons is told. */
  readonly worth: number;
}

/** Past this many tiles, "only" would be the wrong word. */
const FEW_REPLIES = 7;
const FEW_SCORERS = 3;

/** The numbers that a tile leaves open. */
const exposed = (move: Placement): Pip[] =>
  move.kind === 'lead' ? [high(move.tile), low(move.tile)] : [otherPip(move.tile, move.pip)];

function aftermath(view: SeatView, known: Knowledge, move: Placement) {
  const round = foresee(publicRoundOf(view), view.hand, move);
  const { chain, ends } = round;
  const kept = view.hand.filter((tile) => tile !== move.tile);
  const playable = kept.filter((tile) => fits(tile, ends));
  return { view, known, move, round, chain, ends, kept, playable };
}

type Aftermath = ReturnType<typeof aftermath>;

function* gains({ move, round }: Aftermath): Generator<Merit> {
  const awards = awardsOf({ events: lastEvents(round) });
  const count = pointsOf(awards);
  const end = round.result?.end;
  if (end === 'target') yield { reason: { code: 'target', count }, worth: 2000 };
  if (end === 'out') {
    const bonus = awards.find(({ tiles }) => tiles?.includes(move.tile));
    yield { reason: { code: 'out', ...(bonus && { bonus: bonus.kind }) }, worth: 1000 };
  }
  if (count > 0) yield { reason: { code: 'scores', count }, worth: 3 * count };
  if (isMovingAgain(round)) yield { reason: { code: 'again' }, worth: 14 };
  if (isDouble(move.tile)) yield { reason: { code: 'double' }, worth: 5 };
  // Where a round is one mark, pips count only in a block.
  const worth = weight(move.tile) / (scoresInMarks(round.rules) ? 2 : 1);
  if (worth > 0) yield { reason: { code: 'heavy', count: weight(move.tile) }, worth };
}

function* pressure({ known, move, round, ends }: Aftermath): Generator<Merit> {
  if (round.result || isMovingAgain(round)) return;
  const seat = round.turn;
  const mayHold = at(known.possible, seat).tiles();
  const count = mayHold.filter((tile) => fits(tile, ends)).length;
  const pip = exposed(move).find((each) => at(known.lacks, seat).includes(each));
  if (count === 0) yield { reason: { code: 'shutsOut', seat, open: openPips(ends).sort() }, worth: 40 };
  if (pip !== undefined) yield { reason: { code: 'starves', seat, pip }, worth: 10 };
  if (count <= FEW_REPLIES && count > 0) {
    yield { reason: { code: 'narrows', seat, count }, worth: 2 * (FEW_REPLIES + 1 - count) };
  }
  if (!countOfEnds(round)) return;
  // A reply may also be drawn from the pile.
  const scorers = [...new Set([...mayHold, ...known.unseen])].filter((tile) =>
    joinsOf(tile, ends).some((reply) => pointsOf(awardsFor(round, reply)) > 0),
  ).length;
  if (scorers <= FEW_SCORERS) {
    yield { reason: { code: 'guards', count: scorers }, worth: 2 * (FEW_SCORERS + 1 - scorers) };
  }
}

/** The passes that are certain to follow, and what they pay. */
function* paidPasses({ known, round, kept }: Aftermath): Generator<Merit> {
  const canPlace = (tiles: readonly Tile[]): boolean => tiles.some((tile) => fits(tile, round.ends));
  // Without a tile of one's own to follow, the round might be blocked, and a block has no passes.
  if (round.result || !canPlace(kept)) return;
  let after = round;
  while (
    after.turn !== at(round.history, -1).seat &&
    whyNoDraw(after) &&
    !canPlace(at(known.possible, after.turn).tiles())
  ) {
    after = advance(after, PASS);
  }
  const awards = awardsOf(after).slice(awardsOf(round).length);
  const count = pointsOf(awards);
  if (count > 0) yield { reason: { code: 'paidPass', bonus: at(awards, -1).kind, count }, worth: 40 + 3 * count };
}

function* teamwork({ view, known, move, ends }: Aftermath): Generator<Merit> {
  if (!view.rules.teams || move.kind === 'lead') return;
  const partner = (view.seat + 2) % view.rules.players;
  const lacks = at(known.lacks, partner);
  const pip = otherPip(move.tile, move.pip);
  if (lacks.includes(pip)) return;
  if (lacks.includes(move.pip) && !openPips(ends).includes(move.pip)) {
    yield { reason: { code: 'relieves', pip: move.pip }, worth: 9 };
  }
  const wasShown = view.history.some(
    (turn) => turn.seat === partner && isPlacement(turn.move) && exposed(turn.move).includes(pip),
  );
  if (wasShown) yield { reason: { code: 'feeds', pip }, worth: 5 };
}

function* prospects({ move, round, chain, kept, playable }: Aftermath): Generator<Merit> {
  const set = setOf(round.rules);
  for (const pip of exposed(move)) {
    const count = kept.filter((tile) => hasPip(tile, pip)).length;
    const laid = chain.filter(({ tile }) => hasPip(tile, pip)).length;
    const inSet = set.tiles.filter((tile) => hasPip(tile, pip)).length;
    if (count > 0 && count + laid === inSet) yield { reason: { code: 'reserves', pip }, worth: 16 };
    if (count > 0) yield { reason: { code: 'suit', pip, count }, worth: 4 * count };
  }
  if (playable.length > 0) yield { reason: { code: 'follows', count: playable.length }, worth: 3 * playable.length };
  const count = set.numbers.filter((pip) => kept.some((tile) => hasPip(tile, pip))).length;
  if (count > 2) yield { reason: { code: 'variety', count }, worth: 2 * count };
}

/** All that can truly be said for a move. */
export function meritsOf(view: SeatView, move: Placement): Merit[] {
  const after = aftermath(view, knowledgeOf(view), move);
  return [gains, paidPasses, pressure, teamwork, prospects].flatMap((merits) => [...merits(after)]);
}

/** What most sets a move above its rival. A merit that they share explains nothing. */
export function reasonFor(view: SeatView, move: Placement, rival: Placement | null, isOnlySureWin: boolean): Reason {
  const merits = meritsOf(view, move);
  const decisive = merits.find(({ reason }) => reason.code === 'target' || reason.code === 'out');
  if (decisive) return decisive.reason;
  if (!rival) return { code: 'only' };
  if (isOnlySureWin) return { code: 'certain' };

  const rivals = meritsOf(view, rival);
  let best: Merit = { reason: { code: 'search' }, worth: 0 };
  for (const { reason, worth } of merits) {
    const shared = rivals.filter((merit) => merit.reason.code === reason.code).map((merit) => merit.worth);
    const lead = worth - Math.max(0, ...shared);
    if (lead > best.worth) best = { reason, worth: lead };
  }
  return best.reason;
}
