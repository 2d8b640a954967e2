/** The domain, named once. Everything here is immutable plain data. */

export type Pip = 0 | 1 | 2 | 3 | 4 | 5 | 6;

/** Written higher number first: `6-3`. */
export type Tile = `${Pip}-${Pip}`;

/** 0 is the human; play goes by rising number. */
export type Seat = number;

/** What keeps a score: a seat, or a team. */
export type Side = number;

export interface Rules {
  readonly players: number;
  readonly teams: boolean;
  readonly handSize: number;
  readonly doubles: 'branch' | 'spinner' | 'line';
  readonly draw: 'until-playable' | 'one' | 'none';
  readonly lead: 'highest-double' | 'free' | 'winner' | 'rotate';
  readonly playAgain: boolean;
  readonly scoring: 'own-pips' | 'winner-takes' | 'fives';
  readonly target: number;
  readonly openHands: boolean;
}

/** Rules as they are chosen: what is left out has its default. */
export type Options = Partial<Rules> & Pick<Rules, 'players'>;

export type Level = 'easy' | 'medium' | 'hard' | 'expert';

/** A suffix steers the layout. The rules ignore it. */
export type Placement =
  | { readonly kind: 'lead'; readonly tile: Tile; readonly suffix?: string }
  | { readonly kind: 'join'; readonly tile: Tile; readonly pip: Pip; readonly target: Tile; readonly suffix?: string };

export type Move = Placement | { readonly kind: 'draw' } | { readonly kind: 'pass' };

export interface Turn {
  readonly seat: Seat;
  readonly move: Move;
}

/** The placements in the order of play. Each names the tile it joins, which makes it a tree. */
export type Chain = readonly Placement[];

export interface OpenEnd {
  readonly tile: Tile;
  readonly pip: Pip;
  /** How many tiles could join here now: more than one only on a double. */
  readonly free: number;
}

export interface Deal {
  readonly hands: readonly (readonly Tile[])[];
  /** In drawing order. */
  readonly pile: readonly Tile[];
}

/** `top-tile`: its holder must lead it. `top-holder`: its holder leads any tile. `any`: the deal has no say. */
export type Opening = 'top-tile' | 'top-holder' | 'any';

export interface RoundResult {
  readonly end: 'out' | 'blocked' | 'target';
  readonly winners: readonly Side[];
  /** What each side adds for the hands left, apart from the fives it scored in play. */
  readonly handPoints: readonly number[];
}

export interface Round {
  readonly rules: Rules;
  /** Counted from 0. */
  readonly index: number;
  readonly scoresBefore: readonly number[];
  readonly deal: Deal;
  readonly starter: Seat;
  readonly opening: Opening;
  readonly hands: readonly (readonly Tile[])[];
  readonly pile: readonly Tile[];
  readonly chain: Chain;
  readonly history: readonly Turn[];
  /** The seat to move. Once there is a result, the seat that moved last. */
  readonly turn: Seat;
  /** By side, all that this round has added so far. */
  readonly points: readonly number[];
  readonly result: RoundResult | null;
}

export interface Match {
  readonly rules: Rules;
  readonly rounds: readonly Round[];
}

/** All that a seat may know. It is a bot's only input, and holds no hidden tile. */
export interface SeatView {
  readonly rules: Rules;
  readonly round: number;
  /** The totals before this round. */
  readonly scores: readonly number[];
  readonly seat: Seat;
  readonly opening: Opening;
  readonly hand: readonly Tile[];
  readonly history: readonly Turn[];
  /** Empty unless the seat is on turn. */
  readonly legal: readonly Move[];
  /** Only with open hands. */
  readonly hands?: readonly (readonly Tile[])[];
}

export type Result<Value, Failure> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: Failure };
