import { describe, expect, test } from 'vitest';
import type { Argument } from '../../src/coach/advice';
import { ideaOf } from '../../src/coach/ideas';
import { reasonFor } from '../../src/coach/reasons';
import {
  applyMove,
  newMatch,
  nextRound,
  presetRules,
  range,
  rulesOf,
  seatView,
  weight,
  type Placement,
  type Round,
  type Tile,
} from '../../src/engine';
import { en } from '../../src/i18n/en';
import { describeFigures, describeReason, nameMove } from '../../src/ui/coach/words';
import { playersOf } from '../../src/ui/players/players';
import { LONG, placements, turnsOf } from '../coach/positions';
import { dealOf, firstRound, randomPositions } from '../support/games';

const rules = presetRules('classic');
const setting = { t: en, rules, players: playersOf(en, rules, ['', 'Gus']) };

test.each<[Argument['reason'], string, string | null]>([
  [{ code: 'heavy', count: 8, than: 0 }, 'It sheds more pips than the 0-0.', 'It sheds 8 pips (0 with the 0-0).'],
  [
    { code: 'narrows', seat: 1, count: 2, than: 5 },
    'It leaves Gus fewer answers than the 0-0.',
    'Of the tiles that Gus may hold, 2 fit (5 with the 0-0).',
  ],
  [{ code: 'suit', pip: 6, count: 3 }, 'It leaves a 6 open, with three more sixes in hand.', null],
  [{ code: 'starves', seat: 1, pip: 4 }, 'Gus has no fours, and it leaves one open.', null],
])('a reason is an idea, and its figures stand apart: %o', (reason, idea, figures) => {
  const argument: Argument = { move: { kind: 'lead', tile: '4-4' }, rival: { kind: 'lead', tile: '0-0' }, reason };
  expect([describeReason(setting, argument), describeFigures(setting, argument)]).toEqual([idea, figures]);
});

describe('a reason, as it is read', () => {
  const assessed = (move: Placement) => ({ move, roundChance: 0.5, certainWin: false });

  function argue(round: Round, move: Placement, rival: Placement) {
    const reason = reasonFor(seatView(round), assessed(move), assessed(rival));
    const table = { t: en, rules: round.rules, players: playersOf(en, round.rules, []) };
    return { round, move, rival, reason, text: describeReason(table, { move, rival, reason }) };
  }

  /** Each move against the next one. */
  const argumentsIn = (rounds: readonly Round[]) =>
    rounds.flatMap((round) =>
      placements(round).flatMap((move, index, all) =>
        all.length > 1 ? argue(round, move, all[(index + 1) % all.length]!) : [],
      ),
    );

  const all = argumentsIn(turnsOf(LONG ? 40 : 2));

  test('names the move that it is compared with', () => {
    const comparing = all.filter(({ text }) =>
      /(?<!(?:two|three|four|five|six|seven|eight|nine)) (more|fewer|less|\w+ier|low)\b/.test(text),
    );
    const isNamed = ({ text, reason, rival }: (typeof all)[number]) =>
      text.endsWith(` ${['heavy', 'variety'].includes(reason.code) ? `the ${rival.tile}` : nameMove(en, rival)}.`);
    expect(comparing.filter((each) => !isNamed(each)).map(({ text }) => text)).toEqual([]);
    expect(comparing.map(({ reason }) => reason.code)).toEqual(
      expect.arrayContaining(['heavy', 'variety', 'follows', 'guards', 'narrows']),
    );
  });

  test('sheds no pips with the lighter tiles of those that fit', () => {
    for (const { round, move, rival } of all.filter(({ reason }) => reason.code === 'heavy')) {
      const tiles = new Set(placements(round).map(({ tile }) => tile));
      expect(weight(move.tile)).toBeGreaterThan(weight(rival.tile));
      expect([...tiles].reduce((lead, tile) => lead + weight(move.tile) - weight(tile), 0)).toBeGreaterThanOrEqual(0);
    }
  });

  test('sends nobody to the lesson on what they lack before anyone has moved', () => {
    const sent = all.filter(({ reason }) => ideaOf(reason) === 'starve' && reason.code !== 'shutsOut');
    const isUnfounded = ({ round }: (typeof all)[number]) => !round.rules.openHands && round.history.length === 0;
    expect(sent.length).toBeGreaterThan(0);
    expect(sent.filter(isUnfounded).map(({ text }) => text)).toEqual([]);
  });

  test('is the score, where a move scores more than its rival', () => {
    const rounds = range(LONG ? 100 : 4).flatMap((seed) =>
      randomPositions(firstRound(presetRules('fives-and-threes'), seed), seed),
    );
    const scoring = argumentsIn(rounds).filter(({ round, move, rival }) => {
      const [ours, theirs] = [applyMove(round, move), applyMove(round, rival)];
      return !ours.result && !theirs.result && ours.points[round.turn]! > theirs.points[round.turn]!;
    });
    expect(new Set(scoring.map(({ reason }) => reason.code).filter((code) => code !== 'block'))).toEqual(
      new Set(['scores']),
    );
  });

  test('of a lead is the long number, and never the weight of a light double', () => {
    function led(hand: string, others: string, tile: Tile, rival: Tile) {
      const free = rulesOf({ players: 2, doubles: 'line', draw: 'none', lead: 'free' });
      const round = { ...nextRound(newMatch(free), dealOf([hand, others])), turn: 0 };
      return argue(round, { kind: 'lead', tile }, { kind: 'lead', tile: rival });
    }
    expect(led('6-4 6-2 5-2 3-2 2-2 2-1 1-0', '5-5 5-4 5-3 4-3 4-1 3-1 3-0', '2-2', '6-4').text).toBe(
      'It leaves a 2 open, with four more twos in hand.',
    );
    expect(led('6-5 5-3 5-1 4-4 3-1 2-2 1-1', '6-4 6-3 5-4 4-3 4-1 3-0 2-0', '2-2', '1-1').reason.code).not.toBe(
      'heavy',
    );
  });
});
