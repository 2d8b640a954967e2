import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bitOf, maskOf, tilesWhere } from '../../src/bots/masks';
import { Board } from '../../src/bots/search/board';
import { MAX_PLAYS } from '../../src/bots/search/ends';
import { exponential, matchChance } from '../../src/bots/search/outlook';
import {
  endCounts,
  isPlacement,
  joinsOf,
  legalMoves,
  openEnds,
  range,
  rewind,
  rulesOf,
  sideCount,
  sum,
  tileIndex,
  totalsOf,
  winnersAt,
  type Move,
  type Round,
} from '../../src/engine';
import { anyRules } from '../support/arbitraries';
import { randomMatch } from '../support/games';
import { sweep } from './support';

function optionsOn(board: Board): string {
  if (board.playable() === 0) return board.mayDraw() ? 'draw' : 'pass';
  const plays = new Int16Array(MAX_PLAYS);
  return plays.slice(0, board.ends.list(board.playable(), plays)).sort().join();
}

function optionsIn(round: Round, board: Board): string {
  const keys = legalMoves(round).map((move: Move) => (isPlacement(move) ? board.ends.playOf(move) : move.kind));
  return [...new Set(keys)].sort((a, b) => Number(a) - Number(b)).join();
}

function scoringTiles({ chain, rules }: Round): number {
  const ends = openEnds(chain, rules.doubles);
  const scores = (move: (typeof chain)[number]) => sum(endCounts(openEnds([...chain, move], rules.doubles))) % 5 === 0;
  return tilesWhere((tile) => !chain.some((link) => link.tile === tile) && joinsOf(tile, ends).some(scores));
}

function follow(finished: Round): void {
  const { rules, deal } = finished;
  const board = new Board(rules, finished.scoresBefore);
  deal.hands.forEach((hand, seat) => (board.hands[seat] = maskOf(hand)));
  board.pile = maskOf(deal.pile);
  board.turn = finished.starter;

  for (const [index, { seat, move }] of finished.history.entries()) {
    const round = rewind(finished, index);
    expect([board.winners, board.turn, board.points]).toEqual([0, seat, round.points]);
    if (index > 0) expect(optionsOn(board)).toBe(optionsIn(round, board));
    if (rules.scoring === 'fives') expect(board.ends.scoringTiles() & ~board.table).toBe(scoringTiles(round));
    if (isPlacement(move)) board.place(board.ends.playOf(move));
    else if (move.kind === 'draw') board.draw(tileIndex(round.pile[0]!));
    else board.pass();
  }

  const sides = range(sideCount(rules));
  expect(sides.filter((side) => board.winners & (1 << side))).toEqual(finished.result!.winners);
  expect([board.points, board.hands]).toEqual([finished.points, finished.hands.map(maskOf)]);
  expect(board.table).toBe(sum(finished.chain.map(({ tile }) => bitOf(tile))));

  const chances = sides.map((side) => matchChance(board, side));
  const winners = winnersAt(rules, totalsOf(finished));
  if (winners) expect(chances).toEqual(sides.map((side) => (winners.includes(side) ? 1 / winners.length : 0)));
  else expect(chances.every((chance) => chance > 0 && chance < 1)).toBe(true);
}

it('the fast board agrees with the engine at every move of seeded matches, under all options', () => {
  const property = fc.property(anyRules, fc.nat(), (rules, seed) => randomMatch(rules, seed).rounds.forEach(follow));
  fc.assert(property, { seed: 3, numRuns: sweep(120) });
});

it('a lead is worth more the nearer the match is to its end', () => {
  const chance = (scores: number[]) => matchChance(new Board(rulesOf({ players: 2 }), scores), 0);
  expect(chance([0, 0])).toBe(0.5);
  expect(chance([0, 20])).toBeGreaterThan(0.5);
  expect(chance([70, 90])).toBeGreaterThan(chance([0, 20]));
});

it.each([0, -0.5, -2, -6])('the portable exponential is close to the true one at %d', (x) => {
  expect(exponential(x) / Math.exp(x)).toBeCloseTo(1, 1);
});
