import { describe, expect, test } from 'vitest';
import { meritsOf } from '../../src/coach/reasons';
import {
  applyMove,
  awardsOf,
  handPips,
  hasPip,
  isPlacement,
  legalMoves,
  pointsOf,
  PRESET_NAMES,
  presetRules,
  range,
  rulesOf,
  seatView,
  sideOf,
  sidePips,
  sidesOf,
  sideTiles,
  sum,
  totalsOf,
  type Round,
  type Rules,
  type Tile,
} from '../../src/engine';
import { en } from '../../src/i18n/en';
import { positionOf, PUZZLES } from '../../src/puzzles/best-move';
import { problemOf, wrongMoves } from '../../src/puzzles/best-move/problem';
import { POSITION_NUMBERS } from '../../src/puzzles/lessons/course';
import { lessonPosition } from '../../src/puzzles/lessons/positions';
import { momentOfRound } from '../../src/scene/moment';
import { describeFigures, describeReason } from '../../src/ui/coach/words';
import { provenTask } from '../../src/ui/exercise/proven-task';
import { playersOf } from '../../src/ui/players/players';
import { rulesCard } from '../../src/ui/round/rules-card';
import { describeGoal, describeNextLead, describeResult } from '../../src/ui/round/words';
import { lessonTask } from '../../src/ui/screens/path/lesson-task';
import { storyAt } from '../../src/ui/screens/review/story';
import { firstRound, randomMatch, randomPositions } from '../support/games';

/** Each sentence is read as a player would read it, and held against what the engine did. */

const SEEDS = range(process.env.LONG ? 100 : 6);

const TABLES = [
  ...PRESET_NAMES.map((name) => presetRules(name)),
  rulesOf({ players: 3, draw: 'none', scoring: 'winner-takes', collect: 'difference', block: 'fewest-tiles' }),
  rulesOf({ ...presetRules('jamaican'), target: 3, lead: 'winner' }),
  rulesOf({ players: 4, doubles: 'line', draw: 'none', handSize: 3, lead: 'free' }),
];

const ROUNDS = TABLES.flatMap((rules) =>
  SEEDS.flatMap((seed) => randomMatch(rules, seed).rounds.map((round, at, all) => ({ round, next: all[at + 1] }))),
);

/** It gives undefined where the sentence says nothing of this round. */
type Claim = (round: Round, next: Round | undefined, ...figures: number[]) => boolean | undefined;

/** The sentences that were untrue of some round, and those that no round put to the test. */
function doubts(claims: [RegExp, Claim][], textOf: (round: Round) => string) {
  const said = ROUNDS.map((each) => ({ ...each, text: textOf(each.round) }));
  return claims.flatMap(([sentence, holds]) => {
    const answers = said.map(({ round, next, text }) => {
      const found = sentence.exec(text);
      return found && holds(round, next, ...found.slice(1).map(Number));
    });
    if (answers.includes(false)) return [`untrue: ${said[answers.indexOf(false)]!.text} (${sentence})`];
    return answers.includes(true) ? [] : [`never met: ${sentence}`];
  });
}

const pipsOf = ({ rules, hands }: Round) => sidePips(rules, hands);
const handsOf = ({ rules, hands }: Round) => hands.map((hand) => handPips(rules, hand));
const winnersOf = ({ result }: Round) => result!.winners;
const isBlocked = ({ result }: Round) => result!.end === 'blocked';
const isTied = (round: Round) => winnersOf(round).length > 1;
const isWiped = (round: Round) => totalsOf(round).every((total) => total === 0) && sum(round.scoresBefore) > 0;
const isDealtLead = ({ opening }: Round) => opening === 'top-tile';
const taken = (round: Round) => pointsOf(awardsOf(round).filter(({ kind }) => kind === 'pipsTaken'));

/** A block goes to the sides for which this is least. */
const blockGoesBy =
  (measure: (round: Round, side: number) => number): Claim =>
  (round) => {
    const measures = sidesOf(round.rules).map((side) => measure(round, side));
    const least = sidesOf(round.rules).filter((side) => measures[side] === Math.min(...measures));
    return isBlocked(round) ? least.join() === winnersOf(round).join() : undefined;
  };

const takes =
  (pips: (own: number, others: number) => number): Claim =>
  (round) => {
    const own = pipsOf(round)[winnersOf(round)[0]!]!;
    return isTied(round) ? undefined : taken(round) === pips(own, sum(pipsOf(round)) - own);
  };

const endsAt: Claim = (round, next, target) => !next === Math.max(...totalsOf(round)) >= target;

describe('the rules card', () => {
  const cardOf = ({ rules }: Round) => [describeGoal(en, rules), ...rulesCard(en, rules, '').values()].join(' ');

  test('says who wins a block, and what a tie does', () => {
    const lightestHand = (round: Round, side: number) => Math.min(handsOf(round)[side]!, handsOf(round)[side + 2]!);
    const tilesThenPips = (round: Round, side: number) =>
      1000 * sideTiles(round.rules, round.hands, side).length + pipsOf(round)[side]!;
    const claims: [RegExp, Claim][] = [
      [/block, (?:fewest pips win|the pair with fewer pips wins)/, blockGoesBy((round, side) => pipsOf(round)[side]!)],
      [/the lightest single hand wins for its pair/, blockGoesBy(lightestHand)],
      [/fewest tiles win, and then fewest pips/, blockGoesBy(tilesThenPips)],
      [
        /Those who tie add nothing/,
        (round) => (isTied(round) ? !winnersOf(round).some((side) => round.points[side]) : undefined),
      ],
      [
        /After a tie nobody scores/,
        (round) => (isTied(round) ? awardsOf(round).every(({ seat }) => seat !== undefined) : undefined),
      ],
      [/A block ends the round, and scores nothing/, (round) => (isBlocked(round) ? taken(round) === 0 : undefined)],
    ];
    expect(doubts(claims, cardOf)).toEqual([]);
  });

  test('says whose pips count, and when the match ends', () => {
    const losersAddTheirOwn: Claim = (round) =>
      round.points.every((points, side) => {
        const isUnwritten = round.scoresBefore[side] === 0 && pipsOf(round)[side]! < round.rules.entry;
        return points === (winnersOf(round).includes(side) || isUnwritten ? 0 : pipsOf(round)[side]);
      });
    const claims: [RegExp, Claim][] = [
      [/count against you/, losersAddTheirOwn],
      [/you score the pips that your opponents still hold/, takes((_, others) => others)],
      [/you score all the pips left in every hand/, takes((own, others) => own + others)],
      [/you score your opponents’ pips, less/, takes((own, others) => Math.max(0, others - own))],
      [/The match ends when someone reaches (\d+)/, endsAt],
      [
        /reaches (\d+) is played out/,
        (round, next, target) => round.result!.end !== 'target' && endsAt(round, next, target),
      ],
      [
        /First to (\d+)/,
        (round, next, target) =>
          next
            ? undefined
            : totalsOf(round).filter((total) => total >= target).length === 1 &&
              totalsOf(round)[winnersOf(round)[0]!]! >= target,
      ],
      [
        /the last side still on nought wins a round, all marks are wiped/,
        (round) =>
          isWiped(round) ===
          (!isTied(round) && sum(round.scoresBefore) > 0 && round.scoresBefore[winnersOf(round)[0]!] === 0),
      ],
    ];
    expect(doubts(claims, cardOf)).toEqual([]);
  });

  test('says who leads', () => {
    const winnerLeads = (round: Round, next: Round) =>
      !isDealtLead(next) && sideOf(round.rules, next.starter) === winnersOf(round)[0];
    const claims: [RegExp, Claim][] = [
      [/double starts each round/, isDealtLead],
      [/double starts, with any tile/, ({ opening }) => opening === 'top-holder'],
      [
        /Whoever went out starts/,
        (round, next) => next && (isBlocked(round) ? isDealtLead(next) : next.starter === round.turn),
      ],
      [/after a tie, the/, (round, next) => next && (isTied(round) ? isDealtLead(next) : winnerLeads(round, next))],
      [
        /after a tie or a wipe/,
        (round, next) => next && (isTied(round) || isWiped(round) ? isDealtLead(next) : winnerLeads(round, next)),
      ],
      [
        /take turns to start|each player in turn/,
        (round, next) => next && next.starter === (round.starter + 1) % round.rules.players,
      ],
    ];
    expect(doubts(claims, cardOf)).toEqual([]);
  });

  test('has no line for a rule that is off, or that cannot come into play', () => {
    const keysOf = (rules: Rules) => [...rulesCard(en, rules, '').keys()].join(' ');
    expect(keysOf(presetRules('classic'))).toBe('scoring handSize doubles draw block lead');
    const withoutPile = rulesOf({ players: 4, handSize: 7, reserve: 2, top: 'lowest', lead: 'rotate' });
    expect(keysOf(withoutPile)).toBe(keysOf(presetRules('classic')));
    expect(rulesCard(en, withoutPile, '').get('draw')).toBe('Nothing fits? Pass.');
  });
});

test('a round’s summary gives the true reason with the face of whom it names, and the true next lead', () => {
  function summaryOf(round: Round) {
    const players = playersOf(en, round.rules, ['Seat0', ...range(5).map((seat) => `Seat${seat + 1}`)], true);
    const { headline, reason } = describeResult(en, players, round, round.result!);
    return `${headline}. ${reason} ${describeNextLead(en, players, round)}`;
  }
  const claims: [RegExp, Claim][] = [
    [/Seat(\d) wins the round/, (round, _, side) => winnersOf(round).join() === String(side)],
    [/Seat(\d) plays the last tile/, ({ hands }, _, seat) => hands[seat]!.length === 0],
    [
      /lightest hand wins: Seat(\d), with (\d+)/,
      (round, _, seat, pips) => handsOf(round)[seat] === pips && Math.min(...handsOf(round)) === pips,
    ],
    [
      /with (\d+) against (\d+)/,
      (round, _, won, lost) => pipsOf(round)[winnersOf(round)[0]!] === won && won + lost === sum(pipsOf(round)),
    ],
    [/Seat(\d) plays the last tile/, (round, _, seat) => momentOfRound(round, round.result!).seat === seat],
    [/lightest hand wins: Seat(\d),/, (round, _, seat) => momentOfRound(round, round.result!).seat === seat],
    [/That scores nothing/, (round) => isBlocked(round) && awardsOf(round).every(({ seat }) => seat !== undefined)],
    [/level on/, isTied],
    [/Nobody scores/, ({ points }) => sum(points) === 0],
    [/everyone is back on nought/, isWiped],
    [/Seat(\d) leads next/, (_, next, seat) => next?.starter === seat],
    [/double leads next/, (_, next) => next !== undefined && isDealtLead(next)],
  ];
  expect(doubts(claims, summaryOf)).toEqual([]);
});

test('the last step of a review says that a round was blocked', () => {
  const lastOf = (round: Round) =>
    storyAt(en, playersOf(en, round.rules, []), round, null, round.history.length).remarks.join(' ');
  const untold = ROUNDS.filter(({ round }) => /block/i.test(lastOf(round)) !== isBlocked(round));
  expect(untold.map(({ round }) => lastOf(round))).toEqual([]);
});

describe('the coach', () => {
  /** All that it could say for any move of some rounds, with the position that the move leads to. */
  const saidIn = (rules: Rules) =>
    SEEDS.flatMap((seed) => randomPositions(firstRound(rules, seed), seed)).flatMap((round) =>
      legalMoves(round)
        .filter(isPlacement)
        .flatMap((move) =>
          meritsOf(seatView(round), move).map(({ reason }) => ({
            round,
            after: applyMove(round, move),
            setting: { t: en, rules, players: playersOf(en, rules, []) },
            argument: { move, rival: move, reason: { ...reason, than: 0, chance: 1 } },
          })),
        ),
    );

  test('counts tiles that a seat may hold, and does not call them its replies', () => {
    const counts = saidIn(presetRules('block')).flatMap(({ after, setting, argument }) => {
      const figures = argument.reason.code === 'narrows' && describeFigures(setting, argument)!;
      const fits = (tile: Tile) => after.ends.some(({ pip }) => hasPip(tile, pip));
      const hand = after.hands[after.turn]!;
      return figures
        ? [{ said: Number(/ may hold, (\d+) fit/.exec(figures)?.[1]), hand, fitting: hand.filter(fits) }]
        : [];
    });
    expect(counts.filter(({ said, fitting }) => !(said >= fitting.length))).toEqual([]);
    expect(counts.some(({ said, hand }) => said > hand.length)).toBe(true);
  });

  test.each([7, 61])('says what a tile and a reply peg in Fives and Threes to %i', (target) => {
    const pegged = (before: Round, after: Round) => after.points[before.turn]! - before.points[before.turn]!;
    const said = saidIn({ ...presetRules('fives-and-threes'), target }).map(({ round, after, setting, argument }) => {
      const text = `${describeReason(setting, argument)} ${describeFigures(setting, argument)}`;
      const [scores, most] = [/It scores (\d+)/.exec(text), /(?:No reply can score|score (\d+) at most)/.exec(text)];
      const replies = legalMoves(after).map((reply) => pegged(after, applyMove(after, reply)));
      expect(text).not.toContain('wins the count');
      if (scores) expect(pegged(round, after)).toBe(Number(scores[1]));
      if (most) expect(Math.max(...replies)).toBeLessThanOrEqual(Number(most[1] ?? 0));
      return scores ? 'scores' : most && 'most';
    });
    expect(said).toEqual(expect.arrayContaining(['scores', 'most']));
  });
});

test('the move that a puzzle’s praise sets against the answer is named as a first move, and is a wrong one', () => {
  const named = PUZZLES.slice(0, process.env.LONG ? undefined : 12).map((puzzle) => {
    const problem = problemOf(positionOf(puzzle), puzzle.goal);
    const { text } = provenTask(en, problem.position, puzzle.goal).answer(problem.position);
    const tile = /Played as the first move.*?, the (\d-\d)/.exec(text)?.[1];
    return wrongMoves(problem, problem.position).some((move) => move.tile === tile);
  });
  expect(named).not.toContain(false);
});

test('the lesson on blocking gives its pips as a guess, and the guess adds up to about the hands beside it', () => {
  const errors = POSITION_NUMBERS.flatMap((number) => {
    const position = lessonPosition('block', number);
    const task = lessonTask(en, 'block', position);
    return position.choices
      .filter(({ sides }) => sides)
      .map(({ move }) => {
        const { text } = task.judge(position.round, move) as { text: string };
        const [, ours, theirs] = /unseen tiles suggest (\d+) pips on your side against (\d+)/.exec(text)!;
        return Math.abs(Number(ours) + Number(theirs) - sum(pipsOf(applyMove(position.round, move))));
      });
  });
  expect(errors.length).toBeGreaterThan(0);
  expect(Math.max(...errors)).toBeLessThanOrEqual(3);
});
