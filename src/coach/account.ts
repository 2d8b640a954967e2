import { bestOf } from '../bots/heuristic';
import { allowedOf, keepsCustoms, weighCustoms, type Weighed } from '../bots/partner/choice';
import { CUSTOM_WORTH, mannersIn, showsNumber, worthOf, type Custom, type Manners } from '../bots/partner/customs';
import { botSeed, botView } from '../bots/seed';
import {
  at,
  HUMAN,
  isPlacement,
  moveKey,
  openPips,
  PARTNER,
  rewind,
  seatView,
  type Level,
  type Pip,
  type Placement,
  type Round,
  type Seat,
  type SeatView,
} from '../engine';
import { judge, type Argument } from './advice';
import { reasonFor } from './reasons';

/** What the player's partner says after a round. Of its own moves it tells only what its seat could know then. */

/** A custom, with the numbers that a move's keeping or breaking it was about. */
export interface Observance {
  readonly custom: Custom;
  readonly pips: readonly Pip[];
}

/** The customs that a player would miss. Nobody is let down by a lead or a number that was not repeated. */
const OWED = ['respect', 'cover', 'spare', 'press', 'support'] as const satisfies Custom[];

export interface Breach extends Observance {
  readonly custom: (typeof OWED)[number];
  /** A move that would have kept the custom, if there was one: the best, if the partner weighed them. */
  readonly instead?: Placement;
}

export type Why =
  /** No legal move kept the custom. */
  | { readonly code: 'forced' }
  /** The move is not one that weighing the customs allows, as with the lowest rungs. */
  | { readonly code: 'slip' }
  | ({ readonly code: 'kept' } & Observance)
  | ({ readonly code: 'argued' } & Argument);

export interface Told {
  /** The move's place in the round's history. */
  readonly index: number;
  readonly move: Placement;
  readonly breach?: Breach;
  readonly why: Why;
}

export interface Account {
  /** Up to three moves of the partner's, in the order of play. */
  readonly own: readonly Told[];
  /** A choice of the player's that the coach finds no fault with. */
  readonly praise: Told | null;
}

const MOST_TOLD = 3;

/** Without a broken custom, two moves are enough. */
const USUALLY_TOLD = 2;

const isOwed = (custom: Custom): custom is Breach['custom'] => OWED.some((each) => each === custom);

const weightiest = <Some extends Custom>(customs: readonly Some[]): Some | undefined =>
  customs.toSorted((a, b) => CUSTOM_WORTH[b] - CUSTOM_WORTH[a])[0];

function pipsOf({ numbers, open, opened }: Manners, custom: Custom, isKept: boolean): readonly Pip[] {
  const asked = numbers[custom];
  if (custom === 'spare') return isKept ? open.filter((pip) => !asked.includes(pip)) : open;
  if (custom === 'press') return isKept ? open : open.filter((pip) => !asked.includes(pip));
  return custom === 'strength' || custom === 'repeat' ? opened.filter((pip) => asked.includes(pip)) : asked;
}

const keeping = (manners: Manners, custom: Custom): Why => ({
  code: 'kept',
  custom,
  pips: pipsOf(manners, custom, true),
});

const breaking = (manners: Manners, custom: Breach['custom']): Breach => ({
  custom,
  pips: pipsOf(manners, custom, false),
});

const findMove = <Item extends Manners>(items: readonly Item[], move: Placement): Item =>
  at(
    items.filter((item) => moveKey(item.move) === moveKey(move)),
    0,
  );

/** A few pips more are not why a search chose a move, and nobody would believe it. */
const TELLING_PIPS = 5;

function argued(view: SeatView, played: Weighed, rival: Weighed): Why {
  const reason = reasonFor(view, played, rival);
  const isTrifle = reason.code === 'heavy' && reason.count - (reason.than ?? 0) < TELLING_PIPS;
  return { code: 'argued', move: played.move, reason: isTrifle ? { code: 'search' } : reason, rival: rival.move };
}

/** The weightiest custom that a move can be seen to keep. A closed number is not covered, and a double shows nothing. */
function keptInSight({ kept, numbers, move }: Manners): Custom | undefined {
  const covers = move.kind === 'join' && numbers.cover.includes(move.pip);
  return weightiest(kept.filter((custom) => (custom === 'cover' ? covers : custom !== 'repeat' || showsNumber(move))));
}

const SLIP = { why: { code: 'slip' } } as const;

/** The same seed weighs the customs just as the partner did, so this is its real reason. */
function whyBroken(view: SeatView, seed: number, move: Placement, custom: Custom): { why: Why; instead?: Placement } {
  const moves = weighCustoms(view, seed);
  const played = findMove(moves, move);
  if (!allowedOf(moves).includes(played)) return SLIP;
  const keepers = moves.filter(({ kept }) => kept.includes(custom));
  const rival = bestOf(keepers, ({ utility, kept }) => utility + worthOf(kept));
  const other = weightiest(played.kept.filter((each) => !rival.kept.includes(each)));
  const isBetter = played.certainWin !== rival.certainWin || played.utility > rival.utility;
  const isForOther = other && !played.certainWin && (!isBetter || isOwed(other));
  return { why: isForOther ? keeping(played, other) : argued(view, played, rival), instead: rival.move };
}

/** A custom that no move could keep is worth a word only if the move closed the player's number, or shut the player out. */
const forcedBreach = ({ impossible, numbers }: Manners, before: Round): Breach['custom'] | undefined =>
  weightiest(
    impossible
      .filter(isOwed)
      .filter((custom) =>
        custom === 'respect' || custom === 'support'
          ? openPips(before.ends).includes(at(numbers[custom], 0))
          : custom === 'spare',
      ),
  );

interface Candidate extends Told {
  /** How much the move calls for a word. */
  readonly need: number;
}

/** A breach comes before all else. */
const NEED = { breach: 2, forced: 1, plain: 0 };

function candidateAt(before: Round, move: Placement, level: Level, matchSeed: string): Candidate | null {
  const [view, seed] = [botView(before), botSeed(matchSeed, before)];
  const all = mannersIn(view);
  const manners = findMove(all, move);
  const told = { index: before.history.length, move };
  const [broken, forced] = [weightiest(manners.broken.filter(isOwed)), forcedBreach(manners, before)];
  if (broken) {
    const keeper = at(
      all.filter(({ kept }) => kept.includes(broken)),
      0,
    );
    const { why, ...weighed } = keepsCustoms(view, level) ? whyBroken(view, seed, move, broken) : SLIP;
    return {
      ...told,
      breach: { ...breaking(manners, broken), instead: keeper.move, ...weighed },
      why,
      need: NEED.breach + CUSTOM_WORTH[broken],
    };
  }
  if (forced) {
    const need = NEED.forced + CUSTOM_WORTH[forced];
    return { ...told, breach: breaking(manners, forced), why: { code: 'forced' }, need };
  }
  const kept = keptInSight(manners);
  if (kept) return { ...told, why: keeping(manners, kept), need: CUSTOM_WORTH[kept] };
  if (new Set(view.legal.filter(isPlacement).map(({ tile }) => tile)).size === 1) return null;
  const moves = weighCustoms(view, seed);
  const rival = at(
    moves.filter((other) => other.move.tile !== move.tile),
    0,
  );
  const why = argued(view, findMove(moves, move), rival);
  return why.code === 'argued' && why.reason.code === 'search' ? null : { ...told, why, need: NEED.plain };
}

/** A seat's tiles but its last, each with the round just before. Going out needs no account. */
const placementsOf = (round: Round, seat: Seat): { before: Round; move: Placement }[] =>
  round.history
    .flatMap(({ seat: mover, move }, index) =>
      mover === seat && isPlacement(move) ? [{ before: rewind(round, index), move }] : [],
    )
    .filter(({ before }) => at(before.hands, seat).length > 1);

function ownMoves(round: Round, level: Level, matchSeed: string): Told[] {
  const ranked = placementsOf(round, PARTNER)
    .flatMap(({ before, move }) => candidateAt(before, move, level, matchSeed) ?? [])
    .sort((a, b) => b.need - a.need || b.index - a.index);
  // One forced move is told at most, which leaves room for those that the partner chose.
  const topicOf = ({ breach, why, index }: Told): unknown =>
    why.code === 'forced' ? why.code : !breach && why.code === 'kept' ? why.custom : index;
  return ranked
    .filter((told, place) => ranked.findIndex((other) => topicOf(other) === topicOf(told)) === place)
    .slice(0, ranked[0]?.breach ? MOST_TOLD : USUALLY_TOLD)
    .sort((a, b) => a.index - b.index);
}

/** The review grades by the same verdict, so the two never disagree. */
function praiseIn(round: Round): Told | null {
  const choices = placementsOf(round, HUMAN)
    .map(({ before, move }) => ({ view: seatView(before), manners: findMove(mannersIn(seatView(before)), move), move }))
    .sort((a, b) => worthOf(b.manners.kept) - worthOf(a.manners.kept));
  let unexplained: Told | null = null;
  for (const { view, manners, move } of choices) {
    const verdict = judge(view, move);
    if (!verdict || verdict.better) continue;
    const { reason, rival, grade } = verdict;
    const [index, kept] = [view.history.length, keptInSight(manners)];
    if (kept) return { index, move, why: keeping(manners, kept) };
    // The coach's sentences would have the partner speak of itself by name.
    const isOfPartner = 'seat' in reason && reason.seat === PARTNER;
    if (isOfPartner || (reason.code === 'search' && grade !== 'best')) continue;
    const told: Told = { index, move, why: { code: 'argued', move, reason, rival } };
    if (reason.code !== 'search') return told;
    unexplained ??= told;
  }
  return unexplained;
}

export function accountOf(round: Round, level: Level, matchSeed: string): Account {
  if (!round.result || !round.rules.teams) throw new RangeError('Only a finished team round has an account.');
  return { own: ownMoves(round, level, matchSeed), praise: praiseIn(round) };
}
