import fc from 'fast-check';
import { expect, it } from 'vitest';
import { boardOf, type Board } from '../../src/bots/search/board';
import { MAX_PLAYS } from '../../src/bots/search/ends';
import { Goal } from '../../src/bots/search/goal';
import {
  applyMove,
  AWARD_KINDS,
  dealFor,
  endCounts,
  formatMove,
  isPlacement,
  isSameDeal,
  joinsOf,
  legalMoves,
  openEnds,
  OPTION_KEYS,
  OPTIONS,
  optionsOf,
  PRESET_NAMES,
  presetRules,
  range,
  readRecordValue,
  rewind,
  seatView,
  setOf,
  sideCount,
  sortTiles,
  sum,
  tileIndex,
  toRecord,
  totalsOf,
  winnersAt,
  type Match,
  type Move,
  type OptionKey,
  type OptionValue,
  type Round,
  type Rules,
} from '../../src/engine';
import { TileSet } from '../../src/engine/tile-set';
import { anyRules } from '../support/arbitraries';
import { pays } from '../support/club';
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

/** Compares as text, since `expect` at every move would take most of the time. */
function agree(what: string, round: Round, search: unknown, engine: unknown): void {
  if (JSON.stringify(search) === JSON.stringify(engine)) return;
  const where = `${JSON.stringify(optionsOf(round.rules))} after ${round.history.map(({ move }) => formatMove(move))}`;
  expect(search, `${what} in ${where}`).toEqual(engine);
}

function follow(finished: Round): void {
  const { rules } = finished;
  let round = rewind(finished, 0);
  const board = boardOf(round);

  for (const [index, { seat, move }] of finished.history.entries()) {
    agree('the state', round, [board.winners, board.turn, board.points], [0, seat, round.points]);
    if (index > 0) agree('the moves', round, optionsOn(board), optionsIn(round, board));
    if (rules.scoring === 'fives') {
      const scoring = board.ends.scoringTiles(new TileSet()).keepOnly(board.held.union(board.pile));
      agree('the tiles that score', round, scoring.tiles(), scoringTiles(round));
    }
    if (isPlacement(move)) board.place(board.ends.playOf(move));
    else if (move.kind === 'draw') board.draw(tileIndex(round.pile[0]!));
    else board.pass();
    round = applyMove(round, move);
  }

  const sides = range(sideCount(rules));
  agree(
    'the winners',
    round,
    sides.filter((side) => board.winners & (1 << side)),
    round.result!.winners,
  );
  agree('the points', round, board.points, round.points);
  agree(
    'the hands',
    round,
    board.hands.map((hand) => hand.tiles()),
    round.hands.map(sortTiles),
  );
  agree('the hand sizes', round, board.sizes, round.handSizes);
  agree('the rest', round, [board.held.tiles(), board.pile.tiles()], [round.hands.flat(), round.pile].map(sortTiles));

  const chances = sides.map((side) => new Goal(board, side).matchChance(board));
  const winners = winnersAt(rules, totalsOf(round));
  if (winners)
    agree(
      'the result',
      round,
      chances,
      sides.map((side) => (winners.includes(side) ? 1 / winners.length : 0)),
    );
  else
    agree(
      'an open match',
      round,
      chances.every((chance) => chance > 0 && chance < 1),
      true,
    );
}

/** What a round shows of its rules: how it opens, what may be seen and played, and what happens. */
const traceOf = (round: Round) =>
  JSON.stringify([round.starter, round.opening, round.events, 'hands' in seatView(round, 0), round.pileSize]);

type Played = Match & { seed: number };

/** Whether the same seed and moves would have gone otherwise, or been refused, with another value of one option. */
function hasMattered({ seed, ...match }: Played, key: OptionKey, other: OptionValue): boolean {
  const changed = { ...match.rules, [key]: other };
  const record = toRecord(match, {});
  const read = readRecordValue({ ...record, rules: changed });
  if (!read.ok) return !read.error.code.startsWith('option-');
  return read.value.match.rounds.some(
    (round, index) =>
      traceOf(round) !== traceOf(match.rounds[index]!) ||
      !isSameDeal(round.deal, dealFor(String(seed), index, changed)),
  );
}

interface Duty {
  readonly name: string;
  /** Rules under which it can come about. */
  readonly suits: (rules: Rules) => boolean;
  readonly isMet: (match: Played) => boolean;
}

/** Every value of a choice must differ from each other one, and a number from its default. */
function dutiesOf(key: OptionKey): Duty[] {
  const option = OPTIONS[key];
  if (!('values' in option)) {
    const suits = (rules: Rules) => rules[key] !== option.usual(rules);
    return [{ name: key, suits, isMet: (match) => hasMattered(match, key, option.usual(match.rules)) }];
  }
  return option.values.flatMap((value) =>
    option.values
      .filter((other) => other !== value)
      .map((other) => ({
        name: `${key} ${value} against ${other}`,
        suits: (rules: Rules) => rules[key] === value,
        isMet: (match: Played) => hasMattered(match, key, other),
      })),
  );
}

const DUTIES: Duty[] = [
  ...OPTION_KEYS.flatMap(dutiesOf),
  ...AWARD_KINDS.map((kind) => ({
    name: `the award ${kind}`,
    suits: () => true,
    isMet: (match: Played) => match.rounds.some(pays(kind)),
  })),
];

const ROUNDS_OF_A_PRESET = sweep(400);

it('the fast board agrees with the engine at every move, and has met every award and every value of every option', () => {
  const open = new Set(DUTIES);
  function check(rules: Rules, seed: number): number {
    const match = randomMatch(rules, seed);
    match.rounds.forEach(follow);
    for (const duty of open) if (duty.suits(rules) && duty.isMet({ ...match, seed })) open.delete(duty);
    return match.rounds.length;
  }

  for (const name of PRESET_NAMES)
    for (let rounds = 0, seed = 0; rounds < ROUNDS_OF_A_PRESET; seed++) rounds += check(presetRules(name), seed);
  // After the first sweep, only rules under which something that is still open can come about are played.
  for (const [seed, rules] of fc.sample(anyRules, { seed: 3, numRuns: sweep(120) + 4000 }).entries())
    if (seed < sweep(120) || [...open].some(({ suits }) => suits(rules))) check(rules, seed);

  expect([...open].map(({ name }) => name)).toEqual([]);
});
