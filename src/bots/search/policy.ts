import type { Rules } from '../../engine';
import { ALL_TILES, countOf, COUNT, FITTING, type TileMask } from '../masks';
import type { Board } from './board';
import { coveredBy, Ends, MAX_PLAYS, tileOfPlay, type Play } from './ends';
import type { Policy } from './playout';
import { DOUBLE_OF, DOUBLES, numbersIn, STUCK, suitCounts, WEIGHT } from './tables';

/** What a play is judged by, in the order of the weights. */
const enum Feature {
  Pips,
  Double,
  /** For a double, the unseen tiles of its number. */
  DoubleByUnseen,
  /** The chance that the next seat cannot place a tile. */
  NextStuck,
  /** Tiles that the next seat may hold and could place. */
  Replies,
  /** Tiles kept that fit afterwards. */
  Playable,
  NonePlayable,
  /** Tiles kept that no reply can shut out. */
  Safe,
  NoneSafe,
  /** Tiles kept that would not fit even after one more play of its own. */
  Stranded,
  NumbersKept,
  NumbersKeptOpen,
  /** "Shown" is the number that the play opens, and "covered" the one that it joins. */
  KeptOfShown,
  UnseenOfCovered,
  UnseenOfShown,
  PlayableDoubles,
  /** The next seat may hold the double of the number shown. */
  NextMayDouble,
  BothStuck,
  /** Replies on numbers that are open more than once. */
  LastingReplies,
  /** The seat after the next: with teams, the partner. */
  SecondStuck,
  SecondReplies,
  LastStuck,
  FivesScored,
  /** The chance that the next seat can score a count of five. */
  NextScores,
  NextScoresByCount,
  Count,
}

export const FEATURES: number = Feature.Count + 1;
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
    this.phase = phaseOf(board);
    const { after, weights, values } = this;
    const { turn, players } = board;
    const at = this.phase * FEATURES;
    const hand = board.hands[turn]!;
    const unseen = ALL_TILES & ~board.table & ~hand;
    const next = turn + 1 === players ? 0 : turn + 1;
    const nextMay = mayHold(board, next, unseen);
    const nextRow = stuckRow(board, next, nextMay);
    let secondMay = 0;
    let secondRow = 0;
    let lastMay = 0;
    let lastRow = 0;
    if (players > 2) {
      const second = next + 1 === players ? 0 : next + 1;
      const last = turn === 0 ? players - 1 : turn - 1;
      secondMay = mayHold(board, second, unseen);
      secondRow = stuckRow(board, second, secondMay);
      lastMay = mayHold(board, last, unseen);
      lastRow = stuckRow(board, last, lastMay);
    }
    const ownNumbers = ~numbersIn(nextMay | secondMay | lastMay);
    const unseenSuits = suitCounts(unseen);
    const ownSuits = suitCounts(hand);

    for (let index = 0; index < count; index++) {
      const play = plays[index]!;
      const tile = tileOfPlay(play);
      const covered = coveredBy(play);
      const shown = WEIGHT[tile]! - covered;
      after.copy(board.ends);
      after.add(play);
      const { open } = after;
      const fits = FITTING[open]!;
      const lasting = after.doublyOpen();
      const kept = hand ^ (1 << tile);
      const keptNumbers = numbersIn(kept);
      const playable = kept & fits;
      const safe = kept & FITTING[lasting | (open & ownNumbers)]!;
      const stranded = kept & ~FITTING[open | numbersIn(playable)]!;
      const replies = countOf(nextMay & fits);
      const stuck = STUCK[nextRow + replies]!;
      const unseenShown = (unseenSuits >> (shown << 2)) & 15;

      let value =
        weights[at + Feature.Pips]! * WEIGHT[tile]! +
        weights[at + Feature.NextStuck]! * stuck +
        weights[at + Feature.Replies]! * replies +
        weights[at + Feature.Playable]! * countOf(playable) +
        weights[at + Feature.Safe]! * countOf(safe) +
        weights[at + Feature.Stranded]! * countOf(stranded) +
        weights[at + Feature.NumbersKept]! * COUNT[keptNumbers]! +
        weights[at + Feature.NumbersKeptOpen]! * COUNT[keptNumbers & open]! +
        weights[at + Feature.KeptOfShown]! * (((ownSuits >> (shown << 2)) & 15) - 1) +
        weights[at + Feature.UnseenOfCovered]! * ((unseenSuits >> (covered << 2)) & 15) +
        weights[at + Feature.UnseenOfShown]! * unseenShown +
        weights[at + Feature.PlayableDoubles]! * countOf(playable & DOUBLES) +
        weights[at + Feature.NextMayDouble]! * ((nextMay >> DOUBLE_OF[shown]!) & 1) +
        weights[at + Feature.LastingReplies]! * countOf(nextMay & FITTING[lasting]!);
      if (covered === shown)
        value += weights[at + Feature.Double]! + weights[at + Feature.DoubleByUnseen]! * unseenShown;
      if (playable === 0) value += weights[at + Feature.NonePlayable]! + weights[at + Feature.BothStuck]! * stuck;
      if (safe === 0) value += weights[at + Feature.NoneSafe]!;
      if (players > 2) {
        const secondReplies = countOf(secondMay & fits);
        value +=
          weights[at + Feature.SecondStuck]! * STUCK[secondRow + secondReplies]! +
          weights[at + Feature.SecondReplies]! * secondReplies;
        if (players > 3) value += weights[at + Feature.LastStuck]! * STUCK[lastRow + countOf(lastMay & fits)]!;
      }
      if (board.fives) {
        const nextScores = 1 - STUCK[nextRow + countOf(nextMay & after.scoringTiles())]!;
        value +=
          weights[at + Feature.NextScores]! * nextScores +
          (weights[at + Feature.NextScoresByCount]! * nextScores + weights[at + Feature.Count]!) * after.count;
        if (after.count % 5 === 0) value += weights[at + Feature.FivesScored]! * after.count;
      }
      values[index] = value;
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
