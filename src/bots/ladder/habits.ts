import {
  foresee,
  isDouble,
  isPlacement,
  openPips,
  publicRoundOf,
  seededRandom,
  sideOf,
  sum,
  weight,
  type Move,
  type Placement,
  type PublicRound,
  type SeatView,
} from '../../engine';
import { countNumbers, numbersOf, TileSet } from '../../engine/tile-set';
import { bestOf, orderedMoves } from '../heuristic';

/** What a player can notice about a move without counting a tile. */
interface Glance {
  readonly pips: number;
  readonly double: number;
  readonly pointsScored: number;
  /** How many different numbers the ends show afterwards. */
  readonly numbersOpen: number;
  readonly numbersKept: number;
  /** How many of the tiles kept fit the ends, and whether any does. */
  readonly tilesReady: number;
  readonly anyReady: number;
  /** The share of the open numbers that the next seat lacked when it was last stuck. */
  readonly lacksOpen: number;
}

/** How much each thing matters to a player. What is left out is overlooked. */
type Habit = Partial<Glance>;

/** Outweighs all else that a player notices. */
const ABOVE_ALL = 100_000;

const HABITS = {
  'rung-2': { double: ABOVE_ALL, pips: -0.0002 },
  'rung-3': { pips: ABOVE_ALL, double: 3, pointsScored: 1, numbersOpen: -3, tilesReady: 1 },
  'rung-4': { numbersKept: ABOVE_ALL, pips: 1, double: 2, pointsScored: 0.5, numbersOpen: -1.2 },
  'rung-5': { anyReady: ABOVE_ALL, pips: 1, double: 4, pointsScored: 1, numbersOpen: -1.7, numbersKept: 2 },
  'rung-6': { lacksOpen: 20, pips: 1, double: 4, pointsScored: 2, numbersOpen: -2.6, numbersKept: 2, tilesReady: 3 },
} as const satisfies Record<string, Habit>;

export type HabitLevel = keyof typeof HABITS;

export const playsByHabit = (level: string): level is HabitLevel => level in HABITS;

function glanceAt(round: PublicRound, { hand, seat }: SeatView, move: Placement): Glance {
  const after = foresee(round, hand, move);
  const side = sideOf(round.rules, seat);
  const open = numbersOf(openPips(after.ends));
  const kept = TileSet.of(hand.filter((tile) => tile !== move.tile));
  const next = (seat + 1) % round.rules.players;
  const lacks = round.events.flatMap((event) => (event.seat === next && 'lacks' in event ? [event.lacks] : [])).at(-1);
  return {
    pips: weight(move.tile),
    double: Number(isDouble(move.tile)),
    pointsScored: after.points[side]! - round.points[side]!,
    numbersOpen: countNumbers(open),
    numbersKept: countNumbers(kept.numbers()),
    tilesReady: kept.countFitting(open),
    anyReady: Number(kept.hasFitting(open)),
    lacksOpen: countNumbers(numbersOf(lacks ?? []) & open) / countNumbers(open),
  };
}

/** The move that the level likes best at a glance. The seed only settles ties. */
export function habitMove(view: SeatView, level: HabitLevel, seed: number): Move {
  const moves = orderedMoves(view);
  if (moves.length === 1) return moves[0]!;
  const round = publicRoundOf(view);
  const random = seededRandom(level, seed, view.round, view.history.length);
  const habit = Object.entries(HABITS[level]) as [keyof Glance, number][];
  return bestOf(moves.filter(isPlacement), (move) => {
    const glance = glanceAt(round, view, move);
    return sum(habit.map(([thing, worth]) => worth * glance[thing])) + random.fraction() / 100;
  });
}
