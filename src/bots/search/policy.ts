import { DOUBLE_NINE, type Rules } from '../../engine';
import { countNumbers } from '../../engine/tile-set';
import type { Board } from './board';
import { coveredBy, Ends, MAX_PLAYS, tileOfPlay, type Play } from './ends';
import { OtherHands, OwnHand } from './hand-counts';
import type { Policy } from './playout';
import { isZero, STUCK, WEIGHT } from './tables';

/** What a play is judged by, in the order of the weights. */
const FEATURE_NAMES = [
  'pips',
  'double',
  /** For a double, the unseen tiles of its number. */
  'doubleByUnseen',
  /** The chance that the next seat cannot place a tile. */
  'nextStuck',
  /** Tiles that the next seat may hold and could place. */
  'replies',
  /** Tiles kept that fit afterwards. */
  'playable',
  'nonePlayable',
  /** Tiles kept that no reply can shut out. */
  'safe',
  'noneSafe',
  /** Tiles kept that would not fit even after one more play of its own. */
  'stranded',
  'numbersKept',
  'numbersKeptOpen',
  /** "Shown" is the number that the play opens, and "covered" the one that it joins. */
  'keptOfShown',
  'unseenOfCovered',
  'unseenOfShown',
  'playableDoubles',
  /** The next seat may hold the double of the number shown. */
  'nextMayDouble',
  'bothStuck',
  /** Replies on numbers that are open more than once. */
  'lastingReplies',
  /** The seat after the next: with teams, the partner. */
  'secondStuck',
  'secondReplies',
  'lastStuck',
  'fivesScored',
  /** The chance that the next seat can score a count of five. */
  'nextScores',
  'nextScoresByCount',
  'count',
] as const;

type Weights = Readonly<Record<(typeof FEATURE_NAMES)[number], number>>;

export const FEATURES: number = FEATURE_NAMES.length;
export const PHASES = 9;

/** Rules that are played alike share their weights. */
export type Family = `${'duel' | 'crowd' | 'teams'}-${'branch' | 'line' | 'fives'}` | 'teams-nine';

export function familyOf({ players, teams, doubles, scoring, set }: Rules): Family {
  if (teams && set === DOUBLE_NINE.highest) return 'teams-nine';
  const table = teams ? 'teams' : players === 2 ? 'duel' : 'crowd';
  return `${table}-${scoring === 'fives' ? scoring : doubles === 'branch' ? doubles : 'line'}`;
}

/**
 * Values a play in points, as a weighted sum of features. It looks only at what the seat on turn may know, so that
 * nobody in a playout plays as if they saw a hidden hand.
 */
export class TunedPolicy implements Policy {
  /** After `score`, the value of each play. */
  readonly values = new Float64Array(MAX_PLAYS);
  /** After `score`, which of the family's sets of weights it used. */
  phase = 0;

  private readonly weights: readonly Weights[];
  // Scratch space, so that scoring allocates nothing.
  private readonly after: Ends;
  private readonly own = new OwnHand();
  private readonly others = new OtherHands();

  constructor(rules: Rules, weights: readonly (readonly number[])[]) {
    this.weights = weights.map(
      (row) => Object.fromEntries(FEATURE_NAMES.map((name, at) => [name, row[at]])) as Weights,
    );
    this.after = new Ends(rules);
  }

  choose(board: Board, plays: Int16Array, count: number): Play {
    // The last tile ends the round alike at either end, unless the ends are counted.
    if (board.sizes[board.turn] === 1 && !board.fives && !board.fivesAndThrees) return plays[0]!;
    this.score(board, plays, count);
    let best = 0;
    for (let index = 1; index < count; index++) if (this.values[index]! > this.values[best]!) best = index;
    return plays[best]!;
  }

  score(board: Board, plays: Int16Array, count: number): void {
    this.phase = phaseOf(board);
    const { after, values, own, others } = this;
    const { turn, players } = board;
    const weights = this.weights[this.phase]!;
    own.read(board);
    others.read(board);

    for (let index = 0; index < count; index++) {
      const play = plays[index]!;
      const tile = tileOfPlay(play);
      const covered = coveredBy(play);
      const shown = WEIGHT[tile]! - covered;
      after.follow(board.ends, play);
      const { open, doublyOpen } = after;
      own.count(tile, open, doublyOpen | (open & ~others.numbers));
      others.count(open, doublyOpen);
      const { playable, safe, keptNumbers } = own;
      const { replies } = others;
      const unseenShown = others.suits.of(shown);
      const isDouble = isZero(covered ^ shown);
      const keptDoubles = own.doubles ^ (isDouble << shown);
      const stuck = STUCK[others.nextRow + replies]!;

      let value =
        weights.pips * WEIGHT[tile]! +
        weights.nextStuck * stuck +
        weights.replies * replies +
        weights.playable * playable +
        weights.safe * safe +
        weights.stranded * own.stranded +
        weights.numbersKept * countNumbers(keptNumbers) +
        weights.numbersKeptOpen * countNumbers(keptNumbers & open) +
        weights.keptOfShown * (own.suits.of(shown) - 1) +
        weights.unseenOfCovered * others.suits.of(covered) +
        weights.unseenOfShown * unseenShown +
        weights.playableDoubles * countNumbers(keptDoubles & open) +
        weights.nextMayDouble * ((others.nextDoubles >> shown) & 1) +
        weights.lastingReplies * others.lastingReplies +
        isDouble * (weights.double + weights.doubleByUnseen * unseenShown) +
        isZero(playable) * (weights.nonePlayable + weights.bothStuck * stuck) +
        isZero(safe) * weights.noneSafe;
      let allStuck = stuck;
      if (players > 2) {
        const secondStuck = STUCK[others.secondRow + others.secondReplies]!;
        value += weights.secondStuck * secondStuck + weights.secondReplies * others.secondReplies;
        allStuck *= secondStuck;
      }
      if (players > 3) {
        const lastStuck = STUCK[others.lastRow + others.lastReplies]!;
        value += weights.lastStuck * lastStuck;
        allStuck *= lastStuck;
      }
      if (board.paysPasses) {
        // With no tile of its own to follow, stopping all the others would block the round, which pays nothing.
        if (playable > 0) value += allStuck * board.rules.passAround;
        if (board.laid === 0) value += stuck * board.openingPassPoints(after);
      }
      if (board.fives) {
        const nextScores = 1 - STUCK[others.nextRow + others.countScoring(after)]!;
        value +=
          weights.nextScores * nextScores + (weights.nextScoresByCount * nextScores + weights.count) * after.count;
        if (after.count % 5 === 0) value += weights.fivesScored * board.afterEntry(board.sideOf(turn), after.count);
      }
      values[index] = value;
    }
  }
}

/** How near the seat is to going out, and whether it is ahead of, level with or behind its nearest rival. */
function phaseOf(board: Board): number {
  const { sizes, turn } = board;
  const size = sizes[turn]!;
  let seat = board.seatAfter(turn);
  let rival = sizes[seat]!;
  // With teams, the other rival sits opposite the next seat.
  if (board.sides < board.players) rival = Math.min(rival, sizes[seat ^ 2]!);
  else while ((seat = board.seatAfter(seat)) !== turn) rival = Math.min(rival, sizes[seat]!);
  const nearest = Math.min(size - 1, rival);
  return (nearest <= 1 ? 0 : nearest <= 3 ? 3 : 6) + (size < rival ? 0 : size <= rival + 1 ? 1 : 2);
}
