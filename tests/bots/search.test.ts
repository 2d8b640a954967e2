import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { analyse, chooseMove } from '../../src/bots';
import { deduce } from '../../src/bots/deductions';
import { FastRandom } from '../../src/bots/search/fast-random';
import { Inference } from '../../src/bots/search/inference';
import { tunedPolicy } from '../../src/bots/search/search';
import { Worlds } from '../../src/bots/search/worlds';
import {
  applyMove,
  bonusesOf,
  legalMoves,
  moveKey,
  presetRules,
  range,
  rulesOf,
  seatView,
  sideOf,
  sum,
  type Move,
  type Options,
  type Round,
} from '../../src/engine';
import { anyRules } from '../support/arbitraries';
import { firstRound } from '../support/games';
import { allRounds, keyOf, livePositions, position, sweep } from './support';

describe('the analysis', () => {
  it('values every legal move, draws and passes too, best first', () => {
    const property = fc.property(anyRules, fc.nat(), fc.constantFrom(1, 50, 400), (rules, seed, budget) => {
      for (const round of livePositions(rules, seed).filter((_, index) => index % 5 === seed % 5)) {
        const values = analyse(seatView(round), seed, budget);
        expect(values.map(({ move }) => moveKey(move)).sort()).toEqual(legalMoves(round).map(moveKey).sort());
        expect(values.every((it) => Number.isFinite(it.points + it.utility + it.error + it.gapError))).toBe(true);
        expect([values[0]!.gapError, values[0]!.utilityGapError]).toEqual([0, 0]);
        const paysForRisk = rules.scoring === 'fives-and-threes' || bonusesOf(rules).some(({ by }) => by === 'play');
        const worthOfProof = paysForRisk ? 0 : 10;
        const ranks = values.map(({ certainWin, utility }) => worthOfProof * Number(certainWin) + utility);
        expect(values.every(({ roundChance }) => roundChance >= 0 && roundChance <= 1)).toBe(true);
        expect(ranks).toEqual(ranks.toSorted((a, b) => b - a));
      }
    });
    fc.assert(property, { seed: 7, numRuns: sweep(25) });
  });

  it('measures gaps from a proven win, though another move did better in the playouts', () => {
    const rules = rulesOf({ players: 2, handSize: 4, target: 1, lead: 'free', playAgain: false, openHands: true });
    const analyses = livePositions(rules, 63740579).map((round) => analyse(seatView(round), 63740579, 1));
    const [proven, other] = analyses.find(([first, second]) => second && second.utility > first!.utility)!;
    expect(proven).toMatchObject({ certainWin: true, gapError: 0, utilityGapError: 0 });
    expect(other!.gapError).toBeGreaterThan(0);
  });

  it('puts first the move that expert makes', () => {
    for (const round of livePositions(presetRules('classic', 3), 'agree').slice(-6)) {
      expect(analyse(seatView(round), 3)[0]!.move).toEqual(chooseMove(seatView(round), 'expert', 3));
    }
  });

  it('gives equivalent moves one value', () => {
    const twins = position(
      { players: 2, handSize: 4, lead: 'rotate' },
      ['2-1 6-2 1-0 5-5', '6-1 4-4 6-4 3-3'],
      '2-1 1-6 2-6',
    );
    const [first, second] = analyse(seatView(twins), 1, 200);
    expect([moveKey(first!.move), moveKey(second!.move)]).toEqual(['6-4@6-1', '6-4@6-2']);
    expect(second).toEqual({ ...first, move: second!.move });
  });

  it('states errors as large as its values scatter from seed to seed', () => {
    const view = seatView(livePositions(presetRules('classic'), 'errors')[5]!);
    const values = range(60).map((seed) => analyse(view, seed, 200).find(({ move }) => move === view.legal[0])!);
    const mean = sum(values.map(({ points }) => points)) / values.length;
    const scatter = Math.sqrt(sum(values.map(({ points }) => (points - mean) ** 2)) / (values.length - 1));
    const stated = sum(values.map(({ error }) => error)) / values.length;
    expect(scatter / stated).toBeGreaterThan(0.7);
    expect(scatter / stated).toBeLessThan(1.4);
  });

  it('counts the fives already scored, and the hand that the winner takes', () => {
    const options = {
      players: 2,
      handSize: 3,
      doubles: 'line',
      scoring: 'fives',
      draw: 'none',
      openHands: true,
    } as const;
    const round = position(options, ['5-5 5-0 1-0', '4-4 3-3 2-2'], '5-5 pass 5-0 pass');
    expect(analyse(seatView(round), 1)).toMatchObject([{ points: 10 + 10 + 20, error: 0, certainWin: true }]);
  });

  it('refuses a budget that is no count', () => {
    expect(() => analyse(seatView(firstRound(presetRules('classic'), 1)), 1, NaN)).toThrow('budget');
  });
});

it('inference doubts a tile that the opponent would have been glad to place', () => {
  const view = seatView(
    position({ players: 2, handSize: 4, lead: 'rotate' }, ['5-4 2-1 3-1 6-2', '4-0 6-3 6-1 3-2'], '5-4 4-0'),
  );
  const worlds = new Worlds(view, new FastRandom(1));
  const inference = new Inference(worlds, tunedPolicy(view.rules));
  const samples = range(3000).map(() => {
    inference.next();
    return { weight: inference.weight, hand: worlds.present().hands[1]! };
  });
  const belief = (tile: string) => sum(samples.map(({ weight, hand }) => (hand.join().includes(tile) ? weight : 0)));
  expect(belief('5-5')).toBeLessThan(0.8 * belief('6-6'));
});

/** Whether the seat can win in all of these rounds against any play, found with the engine alone. */
function alwaysWins(rounds: Round[], seat: number): boolean {
  const alike = new Map<string, Round[]>();
  for (const round of rounds) {
    if (round.result && round.result.winners.join() !== String(sideOf(round.rules, seat))) return false;
    const key = `${round.turn} ${round.hands[seat]!.join()} ${moveKey(round.history.at(-1)!.move)}`;
    if (!round.result) alike.set(key, [...(alike.get(key) ?? []), round]);
  }
  return [...alike.values()].every((group) =>
    group[0]!.turn === seat
      ? legalMoves(group[0]!).some((move) => winsAfter(group, move))
      : alwaysWins(
          group.flatMap((round) => legalMoves(round).map((move) => applyMove(round, move))),
          seat,
        ),
  );
}

const winsAfter = (rounds: Round[], move: Move) =>
  alwaysWins(
    rounds.map((round) => applyMove(round, move)),
    rounds[0]!.turn,
  );

describe('in small endgames', () => {
  const tables: Options[] = [
    { players: 2, handSize: 14, doubles: 'line' },
    { players: 2, handSize: 12, doubles: 'spinner', draw: 'none', playAgain: true },
    { players: 3, handSize: 9, doubles: 'line', draw: 'none', scoring: 'winner-takes' },
    { players: 4, teams: true, doubles: 'line' },
  ];

  it.each(tables)('a certain win is never missed, nor claimed falsely: %j', (options) => {
    for (let seed = 0, traps = 0; traps < sweep(4); seed++) {
      for (const round of livePositions(rulesOf(options), seed)) {
        const view = seatView(round);
        if (view.legal.length < 2 || view.hand.length > 4 || deduce(view).unseen.length > 7) continue;
        const rounds = allRounds(view);
        const winning = view.legal.filter((move) => winsAfter(rounds, move));
        const claimed = analyse(view, seed, 20).filter(({ certainWin }) => certainWin);
        expect(claimed.map(({ move }) => moveKey(move)).sort(), keyOf(round)).toEqual(winning.map(moveKey).sort());
        if (winning.length === 0 || winning.length === view.legal.length) continue;
        traps++;
        expect(winning).toContainEqual(chooseMove(view, 'expert', seed));
        expect(winning).toContainEqual(chooseMove(view, 'hard', seed));
      }
    }
  });

  it('the points are those of perfect play once every hand is known', () => {
    const perfect = (round: Round): number => {
      if (round.result) return round.points[0]! - round.points[1]!;
      const values = legalMoves(round).map((move) => perfect(applyMove(round, move)));
      return round.turn === 0 ? Math.max(...values) : Math.min(...values);
    };
    const rules = rulesOf({ players: 2, handSize: 14, doubles: 'line', scoring: 'winner-takes' });
    const rounds = range(sweep(30)).flatMap((seed) =>
      livePositions(rules, seed).filter(({ chain }) => chain.length > 17),
    );
    expect(rounds.length).toBeGreaterThan(20);
    for (const round of rounds) {
      for (const { move, points, error } of analyse(seatView(round), 1)) {
        expect([points, error]).toEqual([(round.turn === 0 ? 1 : -1) * perfect(applyMove(round, move)) + 0, 0]);
      }
    }
  });
});

it('expert plays for the match: at some scores it gives up points to make the match safer', () => {
  const rules = presetRules('classic');
  const givesUpPoints = (round: Round, scores: number[]) => {
    const values = analyse({ ...seatView(round), scores: round.turn === 0 ? scores : scores.toReversed() }, 1, 1000);
    return values.some(
      ({ points, gapError }) => !values[0]!.certainWin && points > values[0]!.points + 3 * gapError + 0.3,
    );
  };
  const found = range(60).some((seed) =>
    livePositions(rules, seed).some(
      (round) => legalMoves(round).length > 1 && givesUpPoints(round, [99, 99]) && !givesUpPoints(round, [0, 0]),
    ),
  );
  expect(found).toBe(true);
});
