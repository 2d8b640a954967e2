import type { Rules } from '../../engine';
import { ALL_TILES, countOf, FITTING, SUITS, type TileMask } from '../masks';
import type { Board } from './board';
import { coveredBy, Ends, MAX_PLAYS, tileOfPlay, type Play } from './ends';
import type { Policy } from './playout';
import { DOUBLES, numbersIn, PAIR, STUCK, WEIGHT } from './tables';

export const FEATURES = 26;
export const PHASES = 9;

/** Rules that are played alike share their weights. */
export type Family = `${'duel' | 'crowd' | 'teams'}-${'branch' | 'line' | 'fives'}`;

export function familyOf({ players, teams, doubles, scoring }: Rules): Family {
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
  /** After `score`, the features of each play in turn. */
  readonly features = new Float32Array(MAX_PLAYS * FEATURES);
  /** After `score`, which of the family's sets of weights it used. */
  phase = 0;

  private readonly weights: Float64Array;
  private readonly after: Ends;

  constructor(rules: Rules, weights: Float64Array) {
    this.weights = weights;
    this.after = new Ends(rules);
  }

  choose(board: Board, plays: Int16Array, count: number): Play {
    this.score(board, plays, count);
    let best = 0;
    for (let index = 1; index < count; index++) if (this.values[index]! > this.values[best]!) best = index;
    return plays[best]!;
  }

  score(board: Board, plays: Int16Array, count: number): void {
    const { after, features, weights } = this;
    const { turn, players } = board;
    const hand = board.hands[turn]!;
    const unseen = ALL_TILES & ~board.table & ~hand;
    const next = turn + 1 === players ? 0 : turn + 1;
    const second = next + 1 === players ? 0 : next + 1;
    const last = turn === 0 ? players - 1 : turn - 1;
    const nextMay = mayHold(board, next, unseen);
    const nextRow = stuckRow(board, next, nextMay);
    const secondMay = players > 2 ? mayHold(board, second, unseen) : 0;
    const secondRow = players > 2 ? stuckRow(board, second, secondMay) : 0;
    const lastMay = players > 3 ? mayHold(board, last, unseen) : 0;
    const lastRow = players > 3 ? stuckRow(board, last, lastMay) : 0;
    const used = players > 2 || board.fives ? FEATURES : 19;
    this.phase = phaseOf(board);
    const first = this.phase * FEATURES;

    for (let index = 0, at = 0; index < count; index++, at += FEATURES) {
      const play = plays[index]!;
      const tile = tileOfPlay(play);
      const covered = coveredBy(play);
      const shown = WEIGHT[tile]! - covered;
      after.copy(board.ends);
      after.add(play);
      const kept = hand ^ (1 << tile);
      const fits = FITTING[after.open]!;
      const playable = kept & fits;
      const safe = kept & FITTING[after.doublyOpen() | (after.open & ~numbersIn(nextMay | secondMay | lastMay))]!;
      const stranded = kept & ~FITTING[after.open | numbersIn(playable)]!;
      const replies = countOf(nextMay & fits);
      const stuck = STUCK[nextRow + replies]!;
      const isDouble = covered === shown ? 1 : 0;
      const unseenShown = countOf(unseen & SUITS[shown]!);

      features[at] = WEIGHT[tile]!;
      features[at + 1] = isDouble;
      features[at + 2] = isDouble * unseenShown;
      features[at + 3] = stuck;
      features[at + 4] = replies;
      features[at + 5] = countOf(playable);
      features[at + 6] = playable === 0 ? 1 : 0;
      features[at + 7] = countOf(safe);
      features[at + 8] = safe === 0 ? 1 : 0;
      features[at + 9] = countOf(stranded);
      features[at + 10] = countOf(numbersIn(kept));
      features[at + 11] = countOf(numbersIn(kept) & after.open);
      features[at + 12] = countOf(kept & SUITS[shown]!);
      features[at + 13] = countOf(unseen & SUITS[covered]!);
      features[at + 14] = unseenShown;
      features[at + 15] = countOf(playable & DOUBLES);
      features[at + 16] = nextMay & PAIR[shown * 8]! ? 1 : 0;
      features[at + 17] = playable === 0 ? stuck : 0;
      features[at + 18] = countOf(nextMay & FITTING[after.doublyOpen()]!);
      if (players > 2) {
        features[at + 19] = STUCK[secondRow + countOf(secondMay & fits)]!;
        features[at + 20] = countOf(secondMay & fits);
        features[at + 21] = STUCK[lastRow + countOf(lastMay & fits)]!;
      }
      if (board.fives) {
        const scoring = after.scoringTiles();
        features[at + 22] = after.count % 5 === 0 ? after.count : 0;
        features[at + 23] = 1 - STUCK[nextRow + countOf(nextMay & scoring)]!;
        features[at + 24] = features[at + 23]! * after.count;
        features[at + 25] = after.count;
      }

      let value = 0;
      for (let feature = 0; feature < used; feature++) value += features[at + feature]! * weights[first + feature]!;
      this.values[index] = value;
    }
  }
}

const mayHold = (board: Board, seat: number, unseen: TileMask): TileMask =>
  board.rules.openHands ? board.hands[seat]! : unseen & ~board.lacking[seat]!;

const stuckRow = (board: Board, seat: number, mayHold: TileMask): number =>
  (countOf(mayHold) * 32 + countOf(board.hands[seat]!)) * 32;

/** How near the seat is to going out, and whether it is ahead of, level with or behind its nearest rival. */
function phaseOf(board: Board): number {
  const size = countOf(board.hands[board.turn]!);
  let rival = 28;
  for (let seat = 0; seat < board.players; seat++) {
    if (board.sideOf(seat) !== board.sideOf(board.turn)) rival = Math.min(rival, countOf(board.hands[seat]!));
  }
  const nearest = Math.min(size - 1, rival);
  return (nearest <= 1 ? 0 : nearest <= 3 ? 3 : 6) + (size < rival ? 0 : size <= rival + 1 ? 1 : 2);
}
