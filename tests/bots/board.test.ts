import fc from 'fast-check';
import { expect, it } from 'vitest';
import { boardOf, type Board } from '../../src/bots/search/board';
import { MAX_PLAYS } from '../../src/bots/search/ends';
import { Goal } from '../../src/bots/search/goal';
import {
  endCounts,
  isPlacement,
  joinsOf,
  legalMoves,
  openEnds,
  range,
  rewind,
  setOf,
  sortTiles,
  sideCount,
  sum,
  tileIndex,
  totalsOf,
  winnersAt,
  type Move,
  type Round,
} from '../../src/engine';
import { TileSet } from '../../src/engine/tile-set';
import { anyRules } from '../support/arbitraries';
import { randomMatch } from '../support/games';
import { sweep } from './support';

function optionsOn(board: Board): string {
  if (!board.canPlace()) return board.mayDraw() ? 'draw' : 'pass';
  const plays = new Int16Array(MAX_PLAYS);
  return plays.slice(0, board.listPlays(plays)).sort().join();
}

function optionsIn(round: Round, board: Board): string {
  const keys = legalMoves(round).map((move: Move) => (isPlacement(move) ? board.ends.playOf(move) : move.kind));
  return [...new Set(keys)].sort((a, b) => Number(a) - Number(b)).join();
}

function scoringTiles({ chain, rules }: Round) {
  const ends = openEnds(chain, rules.doubles);
  const scores = (move: (typeof chain)[number]) => sum(endCounts(openEnds([...chain, move], rules.doubles))) % 5 === 0;
  return sortTiles(
    setOf(rules).tiles.filter((tile) => !chain.some((link) => link.tile === tile) && joinsOf(tile, ends).some(scores)),
  );
}

function follow(finished: Round): void {
  const { rules } = finished;
  const board = boardOf(rewind(finished, 0));

  for (const [index, { seat, move }] of finished.history.entries()) {
    const round = rewind(finished, index);
    expect([board.winners, board.turn, board.points]).toEqual([0, seat, round.points]);
    if (index > 0) expect(optionsOn(board)).toBe(optionsIn(round, board));
    if (rules.scoring === 'fives') {
      const scoring = board.ends.scoringTiles(new TileSet()).keepOnly(board.held.union(board.pile));
      expect(scoring.tiles()).toEqual(scoringTiles(round));
    }
    if (isPlacement(move)) board.place(board.ends.playOf(move));
    else if (move.kind === 'draw') board.draw(tileIndex(round.pile[0]!));
    else board.pass();
  }

  const sides = range(sideCount(rules));
  expect(sides.filter((side) => board.winners & (1 << side))).toEqual(finished.result!.winners);
  expect(board.points).toEqual(finished.points);
  expect(board.hands.map((hand) => hand.tiles())).toEqual(finished.hands.map(sortTiles));
  expect(board.sizes).toEqual(finished.hands.map((hand) => hand.length));
  expect([board.held.tiles(), board.pile.tiles()]).toEqual([finished.hands.flat(), finished.pile].map(sortTiles));

  const chances = sides.map((side) => new Goal(board, side).matchChance(board));
  const winners = winnersAt(rules, totalsOf(finished));
  if (winners) expect(chances).toEqual(sides.map((side) => (winners.includes(side) ? 1 / winners.length : 0)));
  else expect(chances.every((chance) => chance > 0 && chance < 1)).toBe(true);
}

it('the fast board agrees with the engine at every move of seeded matches, under all options', () => {
  const property = fc.property(anyRules, fc.nat(), (rules, seed) => randomMatch(rules, seed).rounds.forEach(follow));
  fc.assert(property, { seed: 3, numRuns: sweep(120) });
});
