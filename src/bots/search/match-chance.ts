import {
  bonusesOf,
  DOUBLE_NINE,
  range,
  scoresInMarks,
  setOf,
  sum,
  type BonusKind,
  type Rules,
  type Side,
} from '../../engine';
import type { Board } from './board';

/** A side's chance to win the match, given the board at the end of a round. All sides are taken to play equally well. */
export type MatchChance = (board: Board) => number;

/** Close to `e ** x` for x below 1. Math.exp is not used, since its last digit differs between browsers. */
export function exponential(x: number): number {
  let power = 1 / (1 - x / 64 + (x * x) / 8192);
  for (let squarings = 0; squarings < 6; squarings++) power *= power;
  return power;
}

/** How widely the rest of a match scatters the totals: a spread of `SCATTER * sqrt(points to go + OVERSHOOT)`. */
const SCATTER = 3.9;
const OVERSHOOT = 12;

/** A round of Fives and Threes swings by a few points only. */
const PEGGING_STAKES = 0.14;

/** For a bonus that adds `stakes` when it is worth 100 points. */
const growing = (stakes: number) => (amount: number) => (stakes * amount * (amount + 50)) / 15_000;

/** What each bonus adds to the stakes, by its amount. */
const BONUS_STAKES: Readonly<Record<BonusKind, (amount: number) => number>> = {
  capicua: growing(1.4),
  chuchazo: growing(0.5),
  openingPass: growing(2.1),
  passAround: growing(2.4),
  roundPrize: () => 0.5,
  // These are paid in marks, whose chances are worked out without stakes.
  outOnDouble: () => 0,
  outOnBothEnds: () => 0,
  outCrosswise: () => 0,
};

/**
 * How much a round can swing, as a multiple of what SCATTER assumes. The larger the rounds, the less a lead is worth.
 * The figures are fitted to matches between playout policies, two against two.
 */
function stakesOf(rules: Rules): number {
  if (rules.scoring === 'fives-and-threes') return PEGGING_STAKES;
  const pips = (rules.collect === 'all' ? 1.5 : 1) * (setOf(rules) === DOUBLE_NINE ? 1.6 : 1);
  const extra = sum(bonusesOf(rules).map(({ kind, amount }) => BONUS_STAKES[kind](amount)));
  return pips === 1 && extra === 0 ? 1 : 1.6 * pips + extra;
}

/** Each side gets a share that falls exponentially with its distance from the leader. */
function chanceByPoints({ scores, points, sides, ownPips, rules }: Board, side: Side, stakes: number): number {
  const sign = ownPips ? -1 : 1;
  let highest = 0;
  let best = -Infinity;
  for (let other = 0; other < sides; other++) {
    const total = scores[other]! + points[other]!;
    highest = Math.max(highest, total);
    best = Math.max(best, sign * total);
  }
  const toGo = rules.target - highest;
  const spread = SCATTER * Math.sqrt(stakes * (Math.max(0, toGo) + stakes * OVERSHOOT));
  let own = 0;
  let all = 0;
  for (let other = 0; other < sides; other++) {
    const behind = best - sign * (scores[other]! + points[other]!);
    const share = behind === 0 ? 1 : toGo <= 0 ? 0 : exponential(-behind / spread);
    if (other === side) own = share;
    all += share;
  }
  return own / all;
}

/** The ways to interleave two sequences of these lengths. */
const interleavings = (a: number, b: number): number => range(b).reduce((ways, k) => (ways * (a + k + 1)) / (k + 1), 1);

/**
 * The chance that a side reaches the target first if nothing is wiped, while each other side wins at least
 * `fewest(its marks)` more rounds on the way. It counts the orders in which the rounds can fall.
 */
function raceChance(marks: readonly number[], side: Side, target: number, fewest: (marks: number) => number): number {
  // By their number, the orders of the rounds before the side's last one.
  let orders = range(target - marks[side]!).map((rounds, _, { length }) => Number(rounds === length - 1));
  for (const rival of marks.filter((_, other) => other !== side)) {
    const longer = range(orders.length + target - rival - 1).map(() => 0);
    for (const [rounds, ways] of orders.entries()) {
      for (let wins = fewest(rival); ways > 0 && rival + wins < target; wins++) {
        longer[rounds + wins]! += ways * interleavings(rounds, wins);
      }
    }
    orders = longer;
  }
  return orders.reduceRight((later, ways) => (later + ways) / marks.length, 0);
}

/** Under `rounds`: exact, if every side is as likely as any other to win each round to come. */
export function chanceByMarks({ target, love }: Rules, marks: readonly number[], side: Side): number {
  if (marks.some((each) => each >= target)) return Number(marks[side]! >= target);
  const first = (each: Side): number => raceChance(marks, each, target, () => 0);
  if (!love) return first(side);
  // A race that leaves no side on 0 is wiped on the way, and then all sides have the same chance.
  const unwiped = marks.map((_, each) => first(each) - raceChance(marks, each, target, (rival) => Number(rival === 0)));
  return unwiped[side]! + (1 - sum(unwiped)) / marks.length;
}

/** For the round that this board plays. */
export function matchChanceAfter({ rules, scores }: Board, side: Side): MatchChance {
  const stakes = stakesOf(rules);
  if (!scoresInMarks(rules)) return (board) => chanceByPoints(board, side, stakes);
  // The marks depend only on who won and on what that was worth, so each case is worked out once.
  const known: number[] = [];
  return ({ winners, points, sides }) => {
    let worth = 0;
    for (let each = 0; each < sides; each++) worth = Math.max(worth, points[each]!);
    return (known[(worth << sides) | winners] ??= chanceByMarks(
      rules,
      scores.map((score, each) => score + points[each]!),
      side,
    ));
  };
}
