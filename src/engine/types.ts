import type { AwardKind } from './awards';

/** The domain, named once. Everything here is immutable plain data. */

export type Pip = 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9;

/** Written higher number first: `6-3`. */
export type Tile = `${Pip}-${Pip}`;

/** 0 is the human; play goes by rising number. */
export type Seat = number;

/** What keeps a score: a seat, or a team. */
export type Side = number;

/** `options.ts` gives each option its values, its default and what it needs. */
export interface Rules {
  readonly players: number;
  readonly teams: boolean;
  /** The highest number of the set. */
  readonly set: 6 | 9;
  readonly handSize: number;
  readonly openHands: boolean;
  readonly doubles: 'branch' | 'spinner' | 'line';
  readonly playAgain: boolean;
  readonly draw: 'until-playable' | 'one' | 'none';
  /** How many tiles at the pile's end are never drawn. */
  readonly reserve: number;
  readonly redeal: boolean;
  readonly block: 'lightest-side' | 'lightest-hand' | 'fewest-tiles';
  readonly top: 'highest' | 'lowest';
  readonly lead: 'highest-double' | 'free' | 'winner' | 'rotate' | 'round-winner' | 'next';
  /** The hand, counted from 1, that starts the first round with any tile. With 0, `lead` decides. */
  readonly firstLead: number;
  readonly scoring: 'own-pips' | 'winner-takes' | 'fives' | 'rounds' | 'fives-and-threes';
  readonly target: number;
  readonly collect: 'others' | 'all' | 'difference';
  readonly entry: number;
  readonly loneBlank: number;
  readonly love: boolean;
  readonly finishes: boolean;
  readonly carry: boolean;
  readonly capicua: number;
  readonly chuchazo: number;
  readonly openingPass: number;
  readonly passAround: number;
  readonly roundPrizes: boolean;
}

export type OptionKey = keyof Rules;

export type OptionValue = Rules[OptionKey];

/** Rules as they are chosen: what is left out has its default. */
export type Options = Partial<Rules> & Pick<Rules, 'players'>;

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
  /** A double's long sides that are still bare. Always 1 for the half of a plain tile. */
  readonly longSides: number;
  /** A double's short ends that are still bare and can be played on, now or later. */
  readonly shortEnds: number;
}

/** By seat. */
export type Hands = readonly (readonly Tile[])[];

export interface Deal {
  readonly hands: Hands;
  /** In drawing order. */
  readonly pile: readonly Tile[];
}

/** `top-tile`: its holder must lead it. `top-holder`: its holder leads any tile. `any`: the deal has no say. */
export type Opening = 'top-tile' | 'top-holder' | 'any';

export interface RoundResult {
  readonly end: 'out' | 'blocked' | 'target';
  readonly winners: readonly Side[];
  /** After a block, what won it: the fewest pips, and the seats that hold them, alone or as a team. */
  readonly lightest?: { readonly pips: number; readonly seats: readonly Seat[]; readonly asTeam: boolean };
}

/** One line of a score. A side's total is the sum of its awards. */
export interface Award {
  readonly kind: AwardKind;
  readonly side: Side;
  readonly points: number;
  /** Who earned it in play. An award that is made when the hands are counted has no seat. */
  readonly seat?: Seat;
  /** The tiles that it came from. */
  readonly tiles?: readonly Tile[];
  /** The figures that were added up for it. The points may be their sum rounded, or what it scores. */
  readonly counts?: readonly number[];
}

/** What an onlooker sees happen. `lacks` are the open numbers, of which the seat has shown that it holds none. */
export type RoundEvent = {
  /** The index in the round's history of the move that caused it. */
  readonly move: number;
  /** Who made that move. */
  readonly seat: Seat;
} & (
  | { readonly kind: 'led'; readonly tile: Tile }
  | { readonly kind: 'joined'; readonly tile: Tile; readonly pip: Pip; readonly target: Tile }
  | { readonly kind: 'drew' | 'passed'; readonly lacks: readonly Pip[] }
  /** The seat's double gives it another move. */
  | { readonly kind: 'kept-turn' }
  /** The seat's double would have given it another move, but it has no tile that fits. */
  | { readonly kind: 'lost-turn'; readonly lacks: readonly Pip[] }
  | { readonly kind: 'awarded'; readonly award: Award }
  | { readonly kind: 'ended'; readonly result: RoundResult }
);

/** A round as an onlooker knows it. */
export interface PublicRound {
  readonly rules: Rules;
  /** Counted from 0. */
  readonly index: number;
  readonly scoresBefore: readonly number[];
  /** The points that tied blocks before it have put aside. */
  readonly carried: number;
  readonly starter: Seat;
  readonly opening: Opening;
  readonly handSizes: readonly number[];
  readonly pileSize: number;
  readonly chain: Chain;
  /** Earliest-laid tile first. */
  readonly ends: readonly OpenEnd[];
  readonly history: readonly Turn[];
  readonly events: readonly RoundEvent[];
  /** The seat to move. Once there is a result, the seat that moved last. */
  readonly turn: Seat;
  /** By side, the sum of this round's awards so far. */
  readonly points: readonly number[];
  readonly result: RoundResult | null;
}

/** A round with its hidden tiles. */
export interface Round extends PublicRound, Deal {
  /** The hands and the pile before the first move. */
  readonly deal: Deal;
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
  /** Only with `carry`: the points put aside. */
  readonly carried?: number;
  readonly seat: Seat;
  readonly opening: Opening;
  readonly hand: readonly Tile[];
  readonly history: readonly Turn[];
  /** Empty unless the seat is on turn. */
  readonly legal: readonly Move[];
  /** Only with open hands. */
  readonly hands?: Hands;
  /** Only with teams: a person sits opposite. */
  readonly partner?: 'person';
}

export type Result<Value, Failure> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: Failure };
