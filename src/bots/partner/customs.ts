import {
  at,
  endsAfter,
  hasPip,
  high,
  isDouble,
  isPlacement,
  low,
  openPips,
  otherPip,
  publicRoundOf,
  setOf,
  sum,
  type Pip,
  type Placement,
  type PublicRound,
  type Seat,
  type SeatView,
  type Tile,
} from '../../engine';

/** What club players expect of a partner. Each custom rests only on the seat's own hand and on what everybody saw. */

export const CUSTOMS = [
  /** Leave the number of the partner's led double open. */
  'respect',
  /** Cover the number of the opponents' led double. */
  'cover',
  /** Do not leave every end on numbers that the partner passed on. */
  'spare',
  /** Leave every end on numbers that the next seat passed on. */
  'press',
  /** Lead a number of which you hold most. */
  'strength',
  /** Open a number of yours again, while you hold more of it. */
  'repeat',
  /** Leave the partner's latest number open, while the partner is nearer to going out. */
  'support',
] as const;

export type Custom = (typeof CUSTOMS)[number];

/** The share of the chance to win the match that a partner gives up, at most, to keep each custom. */
export const CUSTOM_WORTH: Readonly<Record<Custom, number>> = {
  respect: 0.035,
  cover: 0.035,
  spare: 0.07,
  press: 0.02,
  strength: 0.01,
  repeat: 0.004,
  support: 0.006,
};

/** A led double matters until this many tiles lie. */
const OPENING_TILES = 10;

export const partnerOf = (seat: Seat): Seat => (seat + 2) % 4;

/** The numbers that a tile brings to the ends. */
export const openedBy = (move: Placement): Pip[] =>
  move.kind === 'lead' ? [...new Set([high(move.tile), low(move.tile)])] : [otherPip(move.tile, move.pip)];

/** A double that joins the line opens nothing new, and so tells nothing of a seat's liking. */
export const showsNumber = ({ kind, tile }: Placement): boolean => kind === 'lead' || !isDouble(tile);

/** The numbers that a seat has passed on since it last drew. */
export function passedOn({ events }: PublicRound, seat: Seat): Pip[] {
  const own = events.filter((event) => event.seat === seat);
  const since = own.slice(own.findLastIndex(({ kind }) => kind === 'drew') + 1);
  return [...new Set(since.flatMap((event) => (event.kind === 'passed' ? event.lacks : [])))];
}

/** The numbers that a seat has led or opened, latest last, less those that it has passed on. */
export function shownBy(round: PublicRound, seat: Seat): Pip[] {
  const passed = passedOn(round, seat);
  return round.history
    .flatMap(({ seat: mover, move }) =>
      mover === seat && isPlacement(move) && showsNumber(move) ? openedBy(move) : [],
    )
    .filter((pip) => !passed.includes(pip));
}

/** The number of the double that one of these seats led, while it matters. */
export function ledDouble(round: PublicRound, seats: readonly Seat[]): Pip[] {
  const { chain, starter } = round;
  const [lead] = chain;
  if (!lead || !isDouble(lead.tile) || chain.length >= OPENING_TILES || !seats.includes(starter)) return [];
  return passedOn(round, starter).includes(high(lead.tile)) ? [] : [high(lead.tile)];
}

const holding = (tiles: readonly Tile[], pip: Pip): number => tiles.filter((tile) => hasPip(tile, pip)).length;

function longestSuits({ rules }: PublicRound, hand: readonly Tile[]): Pip[] {
  const { numbers } = setOf(rules);
  const most = Math.max(...numbers.map((pip) => holding(hand, pip)));
  return numbers.filter((pip) => holding(hand, pip) === most);
}

/** By custom, the numbers that it is about for the seat on turn. With none, it asks nothing now. */
function numbersAtStake(round: PublicRound, hand: readonly Tile[]): Record<Custom, Pip[]> {
  const { turn, handSizes, chain } = round;
  const [next, partner] = [(turn + 1) % 4, partnerOf(turn)];
  const isPartnerAhead = at(handSizes, partner) < hand.length;
  return {
    respect: ledDouble(round, [partner]),
    cover: ledDouble(round, [next, partnerOf(next)]),
    spare: passedOn(round, partner),
    press: passedOn(round, next),
    strength: chain.length === 0 ? longestSuits(round, hand) : [],
    repeat: shownBy(round, turn).filter((pip) => holding(hand, pip) > 1),
    support: isPartnerAhead ? shownBy(round, partner).slice(-1) : [],
  };
}

/** The ends after a move, and the numbers that the move itself brought there. */
interface Ends {
  readonly open: readonly Pip[];
  readonly opened: readonly Pip[];
}

const anyOf = (some: readonly Pip[], pips: readonly Pip[]): boolean => some.some((pip) => pips.includes(pip));
const allOf = (some: readonly Pip[], pips: readonly Pip[]): boolean => some.every((pip) => pips.includes(pip));

const KEEPS: Readonly<Record<Custom, (ends: Ends, pips: readonly Pip[]) => boolean>> = {
  respect: ({ open }, pips) => anyOf(open, pips),
  cover: ({ open }, pips) => !anyOf(open, pips),
  spare: ({ open }, pips) => !allOf(open, pips),
  press: ({ open }, pips) => allOf(open, pips),
  strength: ({ opened }, pips) => anyOf(opened, pips),
  repeat: ({ opened }, pips) => anyOf(opened, pips),
  support: ({ open }, pips) => anyOf(open, pips),
};

/** How a move stands with the customs. */
export interface Manners extends Ends {
  readonly move: Placement;
  /** These two name only customs that one legal move keeps and another breaks. */
  readonly kept: readonly Custom[];
  readonly broken: readonly Custom[];
  /** The customs that ask for something now, and that no legal move keeps. */
  readonly impossible: readonly Custom[];
  readonly numbers: Readonly<Record<Custom, readonly Pip[]>>;
}

/** The manners of every tile that the seat can place, at a table of two against two. */
export function mannersIn(view: SeatView, round: PublicRound = publicRoundOf(view)): Manners[] {
  const numbers = numbersAtStake(round, view.hand);
  const asked = CUSTOMS.filter((custom) => numbers[custom].length > 0);
  const moves = view.legal.filter(isPlacement).map((move) => {
    const open = openPips(endsAfter(round.chain, round.ends, move, round.rules.doubles));
    const ends = { open, opened: openedBy(move) };
    return { move, ends, keeps: asked.filter((custom) => KEEPS[custom](ends, numbers[custom])) };
  });
  const possible = asked.filter((custom) => moves.some(({ keeps }) => keeps.includes(custom)));
  return moves.map(({ move, ends, keeps }) => ({
    move,
    ...ends,
    kept: keeps.filter((custom) => moves.some((other) => !other.keeps.includes(custom))),
    broken: possible.filter((custom) => !keeps.includes(custom)),
    impossible: asked.filter((custom) => !possible.includes(custom)),
    numbers,
  }));
}

export const worthOf = (customs: readonly Custom[]): number => sum(customs.map((custom) => CUSTOM_WORTH[custom]));
