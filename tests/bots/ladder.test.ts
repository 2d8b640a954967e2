import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyse, chooseMove, sampleDeals } from '../../src/bots';
import { deduce } from '../../src/bots/deductions';
import { reactionOf } from '../../src/bots/ladder/reactions';
import { masterMove, readMasterWeights } from '../../src/bots/master';
import { WEIGHTS_URL } from '../../src/bots/master/weights-url';
import { flatMove } from '../../src/bots/search/flat';
import { SearchRoot } from '../../src/bots/search/root';
import { Inference } from '../../src/bots/search/inference';
import { tunedPolicy } from '../../src/bots/search/search';
import {
  applyMove,
  fits,
  foresee,
  high,
  isDouble,
  isPlacement,
  LEVEL_NAMES,
  LEVELS,
  low,
  moveKey,
  presetRules,
  publicRoundOf,
  range,
  readLevel,
  seatView,
  sideEdge,
  sum,
  weight,
  type Level,
  type Move,
  type Placement,
  type PresetName,
  type Round,
  type SeatView,
} from '../../src/engine';
import { anyRules } from '../support/arbitraries';
import { firstRound } from '../support/games';
import { livePositions, position, sweep } from './support';

const choicesIn = (game: PresetName, rounds: number): Round[] =>
  range(rounds)
    .flatMap((seed) => livePositions(presetRules(game), seed))
    .filter((round) => seatView(round).legal.length > 1);

const VIEWS = (['classic', 'dominican', 'all-fives', 'cuban'] as const)
  .flatMap((game) => choicesIn(game, sweep(6)))
  .map((round) => seatView(round));

const moveOf = (level: Level, view: SeatView, seed = 1) => chooseMove(view, level, seed) as Placement;
const keptAfter = ({ hand }: SeatView, move: Placement) => hand.filter((tile) => tile !== move.tile);

const LINE = { players: 2, doubles: 'line', draw: 'none', lead: 'rotate' } as const;

it('every rung has a numbered name, and five have a word too', () => {
  expect(range(12).map((index) => readLevel(`rung-${index + 1}`))).toEqual(LEVELS);
  expect([1, 7, 10, 11, 12].map((rung) => LEVELS[rung - 1])).toEqual(['easy', 'medium', 'hard', 'expert', 'master']);
  expect(LEVEL_NAMES).toHaveLength(17);
  expect(['rung-0', 'rung-13', 'rung-01', 7, null].map(readLevel)).toEqual(Array(5).fill(null));
  expect(VIEWS.map((view) => chooseMove(view, 'rung-7', 1))).toEqual(VIEWS.map((view) => moveOf('medium', view)));
});

describe('what the game says of each opponent is true', () => {
  it('the Chick plays any tile that fits', () => {
    const view = seatView(position({ players: 2, handSize: 4 }, ['6-6 2-1 3-1 4-4', '6-5 6-3 6-0 1-1'], '6-6'));
    expect(new Set(range(40).map((seed) => moveOf('easy', view, seed).tile)).size).toBe(3);
  });

  it.each<[string, Level, (view: SeatView, move: Placement) => number]>([
    ['the Frog jumps at every double', 'rung-2', (_, { tile }) => Number(isDouble(tile))],
    ['the Pig always plays its heaviest tile', 'rung-3', (_, { tile }) => weight(tile)],
    [
      'the Hamster keeps as many numbers as it can',
      'rung-4',
      (view, move) => new Set(keptAfter(view, move).flatMap((tile) => [high(tile), low(tile)])).size,
    ],
    [
      'the Rabbit keeps a tile ready',
      'rung-5',
      (view, move) => {
        const { ends } = foresee(publicRoundOf(view), view.hand, move);
        return Number(keptAfter(view, move).some((tile) => fits(tile, ends)));
      },
    ],
  ])('%s', (_, level, measure) => {
    const misses = (player: Level) =>
      VIEWS.filter((view) =>
        view.legal.filter(isPlacement).some((move) => measure(view, move) > measure(view, moveOf(player, view))),
      ).length;
    expect(misses(level)).toBe(0);
    expect(misses('easy')).toBeGreaterThan(5);
  });

  it('the Dog leaves open the numbers that you passed on, and else sheds weight', () => {
    const moveAfter = (hands: string[], moves: string) =>
      moveOf('rung-6', seatView(position({ ...LINE, handSize: 4 }, hands, moves))).tile;
    expect(moveAfter(['2-1 6-1 6-2 5-2', '3-0 4-3 4-0 3-3'], '2-1 pass 1-6 pass')).toBe('6-2');
    expect(moveAfter(['6-1 6-2 6-5 0-0', '2-1 4-3 4-0 3-3'], '6-1 1-2')).toBe('6-5');
  });

  it('the Cat counts the tiles to leave few answers, and the Dog never does', () => {
    // One hand and the same ends, 1 and 2, after a chain that has used up fives and one that has used up fours.
    const views = [5, 4].map((gone) => {
      const hands = [`6-1 ${gone}-3 ${gone}-0 5-1 4-1`, `6-${gone} 3-0 ${gone}-2 6-6 3-3`];
      return seatView(position({ ...LINE, handSize: 5 }, hands, `6-1 6-${gone} ${gone}-3 3-0 0-${gone} ${gone}-2`));
    });
    expect(views.map((view) => moveOf('medium', view).tile)).toEqual(['5-1', '4-1']);
    expect(views.map((view) => moveOf('rung-6', view).tile)).toEqual(['5-1', '5-1']);
  });

  /** Where a level differs from the same search for points alone: the mean change of a measure of the round's end. */
  function leaning(level: Level, deals: number, rounds: Round[], measure: (end: Round, side: number) => number) {
    const ending = (round: Round, move: Move, seed: number) => {
      let now = applyMove({ ...round, ...sampleDeals(seatView(round), seed, 1)[0]! }, move);
      while (!now.result) now = applyMove(now, moveOf('rung-3', seatView(now)));
      return measure(now, round.turn % 2);
    };
    const changes = rounds.flatMap((round) => {
      const view = seatView(round);
      const [own, plain] = [moveOf(level, view), flatMove(view, 1, deals, (board, side) => board.edgeOf(side))];
      if (moveKey(own) === moveKey(plain)) return [];
      return range(30).map((seed) => ending(round, own, seed) - ending(round, plain, seed));
    });
    return sum(changes) / changes.length;
  }

  const SHORT_HANDS = choicesIn('block', 120).filter((round) => seatView(round).hand.length <= 4);

  it('the Beaver steers into blocks', () => {
    expect(leaning('rung-8', 40, SHORT_HANDS, (end) => Number(end.result?.end === 'blocked'))).toBeGreaterThan(0.1);
  });

  it('the Fox gives up points to win the round', () => {
    const wins = (end: Round, side: number) => Number(end.result?.winners.includes(side));
    expect(leaning('rung-9', 45, SHORT_HANDS, wins)).toBeGreaterThan(0.03);
    expect(leaning('rung-9', 45, SHORT_HANDS, sideEdge)).toBeLessThan(0);
  });

  it('the Wolf takes every sure win that it can prove', () => {
    const tested = SHORT_HANDS.map((round) => seatView(round)).flatMap((view) => {
      const sure = analyse(view, 1, 20).flatMap(({ move, certainWin }) => (certainWin ? [move] : []));
      return sure.length > 0 && sure.length < view.legal.length ? [{ view, sure }] : [];
    });
    expect(tested.length).toBeGreaterThan(2);
    for (const { view, sure } of tested) expect(sure).toContainEqual(moveOf('hard', view));
  });

  it('the Owl takes a light tile as a sign that you held no heavy double to play', () => {
    const view = seatView(position({ ...LINE, handSize: 4 }, ['6-5 2-0 3-1 4-4', '5-0 3-2 4-1 2-2'], '6-5 5-0'));
    const { worlds } = new SearchRoot(view, 1);
    const inference = new Inference(worlds, tunedPolicy(view.rules));
    const samples = range(2000).map(() => {
      inference.next();
      return { weight: inference.weight, holds: worlds.present().hands[1]!.includes('6-6') };
    });
    const believed =
      sum(samples.map((each) => each.weight * Number(each.holds))) / sum(samples.map((each) => each.weight));
    const { handSizes, unseen } = deduce(view);
    expect(believed).toBeLessThan((0.7 * handSizes[1]!) / unseen.length);
  });

  it('the Lion judges by what it has learned', () => {
    const weights = readMasterWeights(readFileSync(WEIGHTS_URL));
    const moves = () => VIEWS.slice(0, 8).map((view) => masterMove(view, 1, weights));
    const learned = moves();
    for (const { actor, critic } of weights.models) for (const network of [actor, critic]) network.weights.fill(0);
    expect(moves()).not.toEqual(learned);
  });
});

describe('reactions', () => {
  const HANDS = ['3-0 6-5 6-0 5-5 4-0', '4-1 2-1 4-2 5-2 6-6'];
  const moods = (round: Round) => range(round.rules.players).map((seat) => reactionOf(round, seat).mood);

  it('a seat is pleased at a pass that it forced, for a lap, and the one who passed is sorry', () => {
    const after = (moves: string) => moods(position({ ...LINE, handSize: 5 }, HANDS, moves));
    expect(after('4-0 4-1')).toEqual(['calm', 'calm']);
    expect(after('4-0 4-1 0-3 1-2 pass')).toEqual(['sorry', 'pleased']);
    expect(after('4-0 4-1 0-3 1-2 pass 2-5')).toEqual(['sorry', 'pleased']);
    expect(after('4-0 4-1 0-3 1-2 pass 2-5 5-5')).toEqual(['calm', 'calm']);
  });

  it('words come with some passes only, and the same ones every time', () => {
    const round = position({ ...LINE, handSize: 5 }, HANDS, '4-0 4-1 0-3 1-2 pass');
    const remarks = () => range(40).map((index) => reactionOf({ ...round, index }, 1).remark);
    expect(new Set(remarks())).toEqual(new Set([undefined, 'aha', 'stuck', 'sorry']));
    expect(remarks()).toEqual(remarks());
  });

  it('a block pleases its winner', () => {
    const round = position({ ...LINE, handSize: 2 }, ['6-6 5-5', '6-1 0-0'], '6-6 6-1');
    expect([round.result?.end, moods(round)]).toEqual(['blocked', ['sorry', 'pleased']]);
  });

  it('hidden tiles change no reaction, under any option', () => {
    const property = fc.property(anyRules, fc.nat(), (rules, seed) => {
      for (const round of [firstRound(rules, seed), ...livePositions(rules, seed)]) {
        const onlookers = publicRoundOf(seatView(round));
        for (const seat of range(rules.players)) expect(reactionOf(round, seat)).toEqual(reactionOf(onlookers, seat));
      }
    });
    fc.assert(property, { seed: 8, numRuns: sweep(15) });
  });
});
