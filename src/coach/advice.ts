import { analyse } from '../bots';
import { at, isPlacement, moveKey, range, sideCount, sum, type Placement, type SeatView } from '../engine';
import { steadyChances } from './forecast';
import { reasonFor, type Assessed, type Reason } from './reasons';
import { figureOf, toTenths, unitOf, type Unit } from './unit';

/** Hints, verdicts and answers to "why?". Their only input is a seat's view, which holds no hidden tile. */

export type Grade = 'best' | 'good' | 'inaccuracy' | 'mistake';

/** A move, and what sets it above another. */
export interface Argument {
  readonly move: Placement;
  readonly reason: Reason;
  readonly rival: Placement | null;
}

export interface Hint extends Argument {
  /** Another move that the search cannot tell from this one. */
  readonly close: Placement | null;
}

/** Its argument is for the better move if there is one, else for the one played. Figures are in the coach's unit. */
export interface Verdict extends Hint {
  readonly grade: Grade;
  /** What was given up beside the better move. */
  readonly cost: number;
  /** The share of the chance to win the match that was given up, where the cost alone would give a kinder grade. */
  readonly chance: number;
  /** Null for the best move, and for one too close to it. */
  readonly better: Placement | null;
  /** What the move gained on a steady player's choice. */
  readonly gain: number;
  /** For the best move, how far it is ahead of the next. */
  readonly margin: number;
}

/** What speaks for a move that was made. */
export interface Why extends Hint {
  /** The coach's own choice, if that is clearly better. */
  readonly better: Placement | null;
}

/** Always the same, so that a move played on a hint is the best one in the review too. */
const SEED = 0;

/** A gap counts once it is this many standard errors wide, and worth the least that its scale or the match's names. */
const CONFIDENCE = 2;

interface Scale {
  readonly least: number;
  readonly inaccuracy: number;
  readonly mistake: number;
}

const SCALES: Readonly<Record<Unit | 'match', Scale>> = {
  points: { least: 0.5, inaccuracy: 2, mistake: 6 },
  chance: { least: 1, inaccuracy: 4, mistake: 10 },
  match: { least: 0.02, inaccuracy: 0.04, mistake: 0.1 },
};

/** A gap is measured again if its error is this many times the least gap that counts. */
const SECOND_LOOK = { searches: 6, playouts: 200, aboveError: 1.4 };

/** `value` is in the coach's unit, and `chance` is the chance to win the match. Errors are those of the gap to the best. */
interface Figures {
  readonly value: number;
  readonly valueError: number;
  readonly chance: number;
  readonly chanceError: number;
}

type Option = Assessed & Figures;

function optionsIn(view: SeatView, seed = SEED, playouts?: number): Option[] {
  const unit = unitOf(view.rules);
  return analyse(view, seed, playouts).flatMap(({ move, ...found }) =>
    isPlacement(move)
      ? {
          move,
          roundChance: found.roundChance,
          certainWin: found.certainWin,
          value: figureOf(unit, found),
          valueError: figureOf(unit, { points: found.gapError, roundChance: found.roundChanceGapError }),
          chance: found.utility,
          chanceError: found.utilityGapError,
        }
      : [],
  );
}

function optionFor(options: readonly Option[], move: Placement): Option {
  const option = options.find((each) => moveKey(each.move) === moveKey(move));
  if (!option) throw new RangeError(`${moveKey(move)} is not a legal move here.`);
  return option;
}

/** Equal values that were summed in different orders differ by less than this. */
const ROUNDING = 1e-9;

/** One tile on two ends that come to the same. */
const isSame = (a: Option, b: Option): boolean =>
  a.move.tile === b.move.tile && Math.abs(a.value - b.value) + Math.abs(a.chance - b.chance) < ROUNDING;

const rootOfSquares = (values: readonly number[]): number => Math.sqrt(sum(values.map((value) => value * value)));

const gapBetween = (best: Option, other: Option): Figures => ({
  value: best.value - other.value,
  valueError: rootOfSquares([best.valueError, other.valueError]),
  chance: best.chance - other.chance,
  chanceError: rootOfSquares([best.chanceError, other.chanceError]),
});

const scaleOf = ({ rules }: SeatView): Scale => SCALES[unitOf(rules)];

/** The search drops a move as soon as it is behind, which leaves its cost rough. Fresh deals measure it again. */
function measuredGap(view: SeatView, best: Option, other: Option): Figures {
  const rough = gapBetween(best, other);
  const { searches, playouts, aboveError } = SECOND_LOOK;
  if (rough.valueError <= aboveError * scaleOf(view).least) return rough;
  const gaps = range(searches).map((search) => {
    const pair = optionsIn({ ...view, legal: [best.move, other.move] }, SEED + 1 + search, playouts);
    return gapBetween(optionFor(pair, best.move), optionFor(pair, other.move));
  });
  const all = (key: keyof Figures): number[] => gaps.map((gap) => gap[key]);
  return {
    value: sum(all('value')) / searches,
    valueError: rootOfSquares(all('valueError')) / searches,
    chance: sum(all('chance')) / searches,
    chanceError: rootOfSquares(all('chanceError')) / searches,
  };
}

function isClose(view: SeatView, { value, valueError, chance, chanceError }: Figures): boolean {
  if (chance <= CONFIDENCE * chanceError) return true;
  return value <= Math.max(scaleOf(view).least, CONFIDENCE * valueError) && chance < SCALES.match.least;
}

const FAULTS = ['good', 'inaccuracy', 'mistake'] as const;

const severity = (loss: number, { inaccuracy, mistake }: Scale): number =>
  Number(loss >= inaccuracy) + Number(loss >= mistake);

/** How a move that is clearly behind is graded, with the one figure that explains the grade. */
function faultOf(view: SeatView, gap: Figures): Pick<Verdict, 'grade' | 'cost' | 'chance'> {
  const cost = toTenths(Math.max(0, gap.value));
  // With more than two sides a round moves half as many points.
  const isShared = unitOf(view.rules) === 'points' && sideCount(view.rules) > 2;
  const [byCost, byMatch] = [severity(isShared ? 2 * cost : cost, scaleOf(view)), severity(gap.chance, SCALES.match)];
  const chance = byMatch > byCost || cost === 0 ? Math.min(1, gap.chance) : 0;
  return { grade: at(FAULTS, Math.max(byCost, byMatch)), cost, chance };
}

const argue = (view: SeatView, chosen: Option, rival: Option | undefined): Argument => ({
  move: chosen.move,
  reason: reasonFor(view, chosen, rival ?? null),
  rival: rival?.move ?? null,
});

/** The case for the best move, or for one that comes to the same. */
function caseFor(view: SeatView, options: readonly Option[], best: Option): Hint & Pick<Verdict, 'margin'> {
  const rival = options.find((option) => !isSame(option, best));
  const gap = rival && measuredGap(view, best, rival);
  const isMatched = gap && rival.certainWin === best.certainWin && isClose(view, gap);
  const margin = gap && !isMatched ? toTenths(Math.max(0, gap.value)) : 0;
  return { ...argue(view, best, rival), close: isMatched ? rival.move : null, margin };
}

export function hintFor(view: SeatView): Hint {
  if (!view.legal.some(isPlacement)) throw new RangeError('The seat has no tile to place.');
  const options = optionsIn(view);
  return caseFor(view, options, at(options, 0));
}

/** The search's findings on a choice. `gap` is null for the best move. */
interface Weighing {
  readonly options: readonly Option[];
  readonly best: Option;
  readonly played: Option;
  readonly gap: Figures | null;
}

function weigh(view: SeatView, move: Placement): Weighing {
  const options = optionsIn(view);
  const [best, played] = [at(options, 0), optionFor(options, move)];
  return { options, best, played, gap: isSame(played, best) ? null : measuredGap(view, best, played) };
}

/** Null for a forced move, which is not judged. */
function weighChoice(view: SeatView, move: Placement): Weighing | null {
  if (view.legal.length === 1) return null;
  const weighing = weigh(view, move);
  return weighing.options.every((option) => isSame(option, weighing.best)) ? null : weighing;
}

/** What a verdict charges for a move. */
export type Charge = Pick<Verdict, 'grade' | 'cost'> & { readonly reason?: Reason };

/** As much of a verdict as is stored, which is quicker: only a fault is explained. Null for a forced move. */
export function chargeFor(view: SeatView, move: Placement): Charge | null {
  const weighing = weighChoice(view, move);
  if (!weighing) return null;
  const { best, played, gap } = weighing;
  if (!gap || isClose(view, gap)) return { grade: gap ? 'good' : 'best', cost: 0 };
  return { ...faultOf(view, gap), reason: reasonFor(view, best, played) };
}

/** Null for a forced move. */
export function judge(view: SeatView, move: Placement): Verdict | null {
  const weighing = weighChoice(view, move);
  if (!weighing) return null;
  const { options, best, played, gap } = weighing;
  const shortfall = (option: Option): number => (gap && isSame(option, played) ? gap.value : best.value - option.value);
  const usual = sum(steadyChances(view).map(({ move, chance }) => chance * shortfall(optionFor(options, move))));
  const blameless = { cost: 0, chance: 0, better: null, margin: 0, gain: toTenths(usual - shortfall(played)) };

  if (!gap) return { ...blameless, grade: 'best', ...caseFor(view, options, played) };
  if (isClose(view, gap)) return { ...blameless, grade: 'good', ...argue(view, played, best), close: best.move };
  return { ...blameless, ...faultOf(view, gap), ...argue(view, best, played), better: best.move, close: null };
}

/** What speaks for a move, from the seat that made it. The coach need not agree with the move. */
export function explain(view: SeatView, move: Placement): Why {
  const { options, best, played, gap } = weigh(view, move);
  if (!gap) return { ...caseFor(view, options, played), better: null };
  const isMatched = isClose(view, gap);
  return { ...argue(view, played, best), close: isMatched ? best.move : null, better: isMatched ? null : best.move };
}
