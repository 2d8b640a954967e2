import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MEBIBYTE, readRecord, readRecordValue, scoresOf, toRecord } from '../../src/engine';
import { describeRefusal } from '../../src/i18n/en/refusals';
import { dealOf } from '../support/games';
import { bytesOf, recordOf, recordWithMoves, ROUND } from '../support/records';

function read(bytes: Uint8Array) {
  const record = readRecord(bytes);
  if (!record.ok) throw new Error(describeRefusal(record.error));
  return record.value;
}

const clean = read(bytesOf(recordOf()));
const movesOf = (record: unknown) => toRecord(read(bytesOf(record)).match).rounds[0]!.moves;

describe('a record as people save and type it', () => {
  const text = JSON.stringify(recordOf(), null, 2);

  test('the clean one scores 0 to 8', () => expect(scoresOf(clean.match)).toEqual([0, 8]));

  test.each([
    ['a byte order mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16 little-endian', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16 big-endian', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['Windows line ends', Buffer.from(text.replaceAll('\n', '\r\n'))],
    ['another order of keys', bytesOf(Object.fromEntries(Object.entries(recordOf()).reverse()))],
    ['unknown fields', bytesOf(recordOf([{ ...ROUND, note: 'x' }], {}, { place: 'kitchen', names: 7 }))],
    ...['$2-$1', '$1|$2', '$1:$2', '$1–$2', '[$2|$1]', ' $1 - $2 '].map(
      (form) => [`tiles as ${form}`, Buffer.from(text.replace(/(\d)-(\d)/g, form))] as const,
    ),
    ['moves with no place', bytesOf(recordWithMoves('5-5', '3-5', '5-2', '0-2', '3-1'))],
  ])('%s', (_, bytes) => expect(read(bytes)).toEqual(clean));

  test('Draw and PASS in any case', () => {
    const round = { ...dealOf(['5-5 5-2 3-1', '1-0 4-4 2-0'], '6-6'), moves: ['5-5', ' Draw ', 'PASS'] };
    expect(movesOf(recordOf([round], { draw: 'one' }))).toEqual(['5-5', 'draw', 'pass']);
  });

  test('without a place, the first number joins the earliest tile that has it open', () => {
    const round = (last: string) => ({ ...dealOf(['5-5 3-2 3-1', '5-3 4-4 5-2']), moves: ['5-5', '5-3', '3-2', last] });
    expect(movesOf(recordOf([round('5-2')])).at(-1)).toBe('5-2@5-5');
    expect(movesOf(recordOf([round('2-5')])).at(-1)).toBe('2-5@3-2');
  });

  test('a suffix is kept and changes nothing else', () => {
    expect(movesOf(recordWithMoves('5-5', '3-5 @ 5-5 / l'))).toEqual(['5-5', '5-3@5-5/l']);
  });

  test('moves, pile and rounds may be missing', () => {
    expect(read(bytesOf({ ...recordOf(), rounds: undefined })).match.rounds).toEqual([]);
    const { pile } = dealOf([]);
    const bare = recordOf([{ hands: [pile.slice(0, 14), pile.slice(14)] }], { handSize: 14 });
    expect(read(bytesOf(bare)).match.rounds[0]).toMatchObject({ pile: [], history: [], turn: 1 });
  });

  test('details are read by seat, and what cannot be used is passed over', () => {
    const details = { seed: 7, names: [' <b>x</b>\n', 3, 'extra'], levels: [null, 'hard'], assisted: 'yes' };
    expect(read(bytesOf(recordOf([], {}, details))).details).toEqual({
      seed: '7',
      names: ['<b>x</b>', ''],
      levels: [null, 'hard'],
    });
  });
});

describe('a refusal says where and why', () => {
  const stuck = dealOf(['5-5 5-2 3-1', '1-0 4-4 2-0']);
  test.each<[unknown, string]>([
    [' \n', 'It is empty'],
    ['{\n"format": }', 'It is not complete, valid JSON'],
    [JSON.stringify(recordOf(), null, 2).replace('"players": 2', '"players": NaN'), 'valid JSON'],
    ['{\n"format": "dominoes', 'It is not complete, valid JSON'],
    [[], 'It is not a dominoes match'],
    [{ ...recordOf(), version: 2, rules: 'new' }, 'It was made by a newer release'],
    [{ ...recordOf(), version: '1' }, '"version" must be the number 1'],
    [{ ...recordOf(), rules: {} }, '"players" must be a whole number from 2 to 6, and is missing'],
    [recordOf([], { players: '2' }), '"players" must be a whole number from 2 to 6, not "2"'],
    [recordOf([], { target: 1001 }), '"target" must be a whole number from 1 to 1,000, not 1001'],
    [recordOf([], { draw: 'two' }), '"draw" must be until-playable, one or none, not "two"'],
    [recordOf([], { constructor: 1 }), '"constructor" is not an option'],
    [recordOf([], { teams: true }), '"teams" needs four players, not 2'],
    [recordOf([], { scoring: 'fives' }), 'Scoring "fives" needs doubles "spinner" or "line"'],
    [recordOf([ROUND, 5]), 'Round 2: "rounds[1]" must be an object'],
    [recordOf([{ ...ROUND, moves: '5-5' }]), 'Round 1: "moves" must be a list'],
    [recordOf([ROUND], { players: 3 }), 'Round 1: the deal has 2 hands, not 3'],
    [recordOf([ROUND], { handSize: 4 }), 'Round 1: hand 1 has 3 tiles, not 4'],
    [recordOf([{ ...ROUND, pile: [...ROUND.pile, '2|5'] }]), 'Round 1: 5-2 is in the deal twice'],
    [recordOf([{ ...ROUND, pile: ROUND.pile.slice(1) }]), 'Round 1: 6-6 is missing from the deal'],
    [recordOf([{ ...ROUND, moves: [] }, ROUND]), 'Round 1: the round is not finished'],
    [recordOf([ROUND, ROUND], { target: 8 }), 'Round 2: the match was already over'],
    [recordWithMoves('5-2'), 'Round 1, move 1: the top tile, 5-5, must lead'],
    [recordWithMoves('5-5', '7-1'), 'Round 1, move 2: 7-1 is not a tile'],
    [recordWithMoves('5-5', '\u001b[2J'), 'Round 1, move 2: "?[2J" is not a move'],
    [recordWithMoves('5-5', '5-2'), 'Round 1, move 2: the seat on turn (hand 2) does not hold 5-2'],
    [recordWithMoves('5-5', '5-3@6-5'), 'Round 1, move 2: 6-5 is not on the table'],
    [recordWithMoves('5-5', '0-2'), 'Round 1, move 2: 0-2 fits no open end (open: 5)'],
    [recordWithMoves('5-5', '5-3', '3-1@5-5'), 'Round 1, move 3: 3-1 fits no open end of 5-5'],
    [recordWithMoves('5-5', 'draw'), 'Round 1, move 2: 5-3 fits, so the player must place a tile and cannot draw'],
    [recordWithMoves(...ROUND.moves, 'pass'), 'Round 1, move 6: the round is already over'],
    [recordOf([{ ...stuck, moves: ['5-5', 'pass'] }]), 'Round 1, move 2: the pile still has 22 tiles'],
    [
      recordOf([{ ...stuck, moves: ['5-5', 'draw'] }], { draw: 'none' }),
      'Round 1, move 2: these rules have no drawing',
    ],
    [recordOf(new Array(1001).fill(null)), 'It has more than the limit of 1,000 rounds'],
  ])('case %#', (record, message) => expect(() => read(bytesOf(record))).toThrow(message));

  test('2 MiB is the limit', () => {
    const padded = (length: number) => bytesOf(JSON.stringify(recordOf()).padEnd(length));
    expect(read(padded(2 * MEBIBYTE))).toEqual(clean);
    expect(() => read(padded(2 * MEBIBYTE + 1))).toThrow('limit of 2 MiB');
  });

  test('other encodings are named as the cause', () => {
    expect(() => read(Buffer.from(JSON.stringify(recordOf()), 'utf16le'))).toThrow('UTF-8');
    expect(() => read(Buffer.from('{"names":["é"]}', 'latin1'))).toThrow('UTF-8');
  });

  test('a replacement character that a player really typed is text like any other', () => {
    const text = `\ufeff${JSON.stringify(recordOf([], {}, { names: ['A\ufffd'] }))}`;
    for (const bytes of [Buffer.from(text.slice(1)), Buffer.from(text), Buffer.from(text, 'utf16le')]) {
      expect(read(bytes).details.names).toEqual(['A\ufffd', '']);
    }
  });

  test('no value in any field makes the gate throw', () => {
    const spoil = (junk: unknown) => [
      junk,
      recordOf([junk]),
      recordOf([], { target: junk, lead: junk }),
      recordOf([{ ...ROUND, hands: junk }], {}, { names: junk, seed: junk }),
      recordOf([{ ...ROUND, pile: [junk] }]),
      recordWithMoves(junk),
    ];
    const holds = fc.property(fc.jsonValue(), (junk) => {
      for (const record of spoil(junk).map(readRecordValue))
        expect(record.ok || describeRefusal(record.error).length > 0).toBe(true);
    });
    fc.assert(holds, { seed: 1, numRuns: 300 });
  });
});
