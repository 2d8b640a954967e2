import { analyse, type MoveValue } from '../bots';
import { at, isPlacement, moveKey, range, sideCount, sum, type Placement, type SeatView } from '../engine';
import { steadyChances } from './forecast';
import { toTenths } from './points';
import { reasonFor, type Reason } from './reasons';

/** Hints and verdicts. Their only input is a seat's view, which holds no hidden tile. */

export type Grade = 'best' | 'good' | 'inaccuracy' | 'mistake';

export interface Hint {
  readonly move: Placement;
  readonly reason: Reason;
  /** Another move that the search cannot tell from this one. */
  readonly close: Placement | null;
}

export interface Verdict {
  readonly grade: Grade;
  /** The points given up beside the better move. */
  readonly cost: number;
  /** The share of the chance to win the match that was given up. */
  readonly chance: number;
  /** Null for the best move, and for one too close to it. */
  readonly better: Placement | null;
  /** A move too close to call against the one played. */
  readonly close: Placement | null;
  /** For the better move if there is one, else for the one played. */
  readonly reason: Reason;
  /** The points gained on a steady player's choice. */
  readonly gain: number;
}

/** Always the same, so that a move played on a hint is the best one in the review too. */
const SEED = 0;

/** A gap counts once it is this many standard errors wide, and worth half a point or 2% of the match. */
const CONFIDENCE = 2;
const LEAST = { points: 0.5, chance: 0.02 };

/** Where the grades begin. With more than two sides a round moves half as many points. */
const INACCURACY = { points: 2, chance: 0.04 };
const MISTAKE = { points: 6, chance: 0.1 };

const SECOND_LOOK = { searches: 6, playouts: 200, aboveError: 0.7 };

interface Option extends MoveValue {
  readonly move: Placement;
}

interface Gap {
  readonly points: number;
  readonly pointsError: number;
  readonly chance: number;
  readonly chanceError: number;
}

const optionsIn = (view: SeatView, seed = SEED, playouts?: number): Option[] =>
  analyse(view, seed, playouts).filter((value): value is Option => isPlacement(value.move));

function optionFor(options: readonly Option[], move: Placement): Option {
  const option = options.find((each) => moveKey(each.move) === moveKey(move));
  if (!option) throw new RangeError(`${moveKey(move)} is not a legal move here.`);
  return option;
}

/** Equal values that were summed in different orders differ by less than this. */
const ROUNDING = 1e-9;

/** One tile on two ends that come to the same. */
const isSame = (a: Option, b: Option): boolean =>
  a.move.tile === b.move.tile && Math.abs(a.points - b.points) + Math.abs(a.utility - b.utility) < ROUNDING;

const rootOfSquares = (values: readonly number[]): number => Math.sqrt(sum(values.map((value) => value * value)));

const gapBetween = (best: Option, other: Option): Gap => ({
  points: best.points - other.points,
  pointsError: rootOfSquares([best.gapError, other.gapError]),
  chance: best.utility - other.utility,
  chanceError: rootOfSquares([best.utilityGapError, other.utilityGapError]),
});

/** The search drops a move as soon as it is behind, which leaves its cost rough. Fresh deals measure it again. */
function measuredGap(view: SeatView, best: Option, other: Option): Gap {
  const rough = gapBetween(best, other);
  if (rough.pointsError <= SECOND_LOOK.aboveError) return rough;
  const { searches, playouts } = SECOND_LOOK;
  const gaps = range(searches).map((search) => {
    const pair = optionsIn({ ...view, legal: [best.move, other.move] }, SEED + 1 + search, playouts);
    return gapBetween(optionFor(pair, best.move), optionFor(pair, other.move));
  });
  const all = (key: keyof Gap): number[] => gaps.map((gap) => gap[key]);
  return {
    points: sum(all('points')) / searches,
    pointsError: rootOfSquares(all('pointsError')) / searches,
    chance: sum(all('chance')) / searches,
    chanceError: rootOfSquares(all('chanceError')) / searches,
  };
}

function isClose({ points, pointsError, chance, chanceError }: Gap): boolean {
  if (chance <= CONFIDENCE * chanceError) return true;
  return points <= Math.max(LEAST.points, CONFIDENCE * pointsError) && chance < LEAST.chance;
}

function gradeOf(view: SeatView, cost: number, chance: number): Grade {
  const points = sideCount(view.rules) > 2 ? 2 * cost : cost;
  if (points >= MISTAKE.points || chance >= MISTAKE.chance) return 'mistake';
  return points >= INACCURACY.points || chance >= INACCURACY.chance ? 'inaccuracy' : 'good';
}

function hintAmong(view: SeatView, options: readonly Option[]): Hint {
  const best = at(options, 0);
  const rival = options.find((option) => !isSame(option, best));
  const isMatched = rival && rival.certainWin === best.certainWin && isClose(measuredGap(view, best, rival));
  return {
    move: best.move,
    reason: reasonFor(view, best.move, rival?.move ?? null, best.certainWin && !rival?.certainWin),
    close: isMatched ? rival.move : null,
  };
}

export function hintFor(view: SeatView): Hint {
  if (!view.legal.some(isPlacement)) throw new RangeError('The seat has no tile to place.');
  return hintAmong(view, optionsIn(view));
}

/** Null for a forced move, which is not judged. */
export function judge(view: SeatView, move: Placement): Verdict | null {
  if (view.legal.length === 1) return null;
  const options = optionsIn(view);
  const [best, played] = [at(options, 0), optionFor(options, move)];
  if (options.every((option) => isSame(option, best))) return null;

  const gap = isSame(played, best) ? null : measuredGap(view, best, played);
  const shortfall = (option: Option): number =>
    gap && isSame(option, played) ? gap.points : best.points - option.points;
  const usual = sum(steadyChances(view).map(({ move, chance }) => chance * shortfall(optionFor(options, move))));
  const blameless = { cost: 0, chance: 0, better: null, gain: toTenths(usual - shortfall(played)) };

  if (!gap) {
    const { reason, close } = hintAmong(view, options);
    return { ...blameless, grade: 'best', reason, close };
  }
  if (isClose(gap)) {
    const reason = reasonFor(view, played.move, best.move, played.certainWin && !best.certainWin);
    return { ...blameless, grade: 'good', reason, close: best.move };
  }
  const cost = toTenths(Math.max(0, gap.points));
  return {
    grade: gradeOf(view, cost, gap.chance),
    cost,
    chance: gap.chance < LEAST.chance ? 0 : Math.min(1, gap.chance),
    better: best.move,
    close: null,
    reason: reasonFor(view, best.move, played.move, best.certainWin && !played.certainWin),
    gain: blameless.gain,
  };
}
