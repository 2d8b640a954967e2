import { Readable } from 'node:stream';
import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { chooseMove } from '../../src/bots';
import { answerTo, runBot } from '../../src/cli/bot';
import { moveKey, seatView } from '../../src/engine';
import { livePositions, requestOf, sweep } from '../bots/support';
import { anyRules } from '../support/arbitraries';

const REQUEST = {
  rules: { players: 2, handSize: 4 },
  round: 0,
  scores: [0, 0],
  seat: 1,
  hand: ['6-3', '6-1', '5-0', '4-4'],
  history: [[0, '6-6']],
  legal: ['6-3@6-6', '6-1@6-6'],
  level: 'hard',
  seed: 7,
};

const answer = (request: unknown) => answerTo(JSON.stringify(request));
const ask = (changes: object) => answer({ ...REQUEST, ...changes });
const turns = (text: string) => text.split(', ').map((turn) => [Number(turn[0]), turn.slice(2)]);

describe('a request', () => {
  it('gets the move that the bot makes in the game, at every position and under every option', () => {
    const property = fc.property(anyRules, fc.nat(), (rules, seed) => {
      for (const view of livePositions(rules, seed).map((round) => seatView(round))) {
        const move = moveKey(chooseMove(view, 'medium', seed));
        expect(answer({ ...requestOf(view), level: 'medium', seed })).toEqual({ move });
      }
    });
    fc.assert(property, { seed: 8, numRuns: sweep(40) });
  });

  it('is read as people type, in any order', () => {
    const typed = { hand: ['[4|4]', '0:5', '1–6', ' 3|6 '], history: [[0, '6|6/north']], legal: ['1-6', '3-6 @ 6-6'] };
    expect(REQUEST.legal.map((move) => ({ move }))).toContainEqual(ask({}));
    expect(ask(typed)).toEqual(ask({}));
  });

  it('may list part of the hand when there is one move', () => {
    expect(ask({ rules: { players: 2 }, hand: ['6-3', '5-0'], legal: ['6-3@6-6'] })).toEqual({ move: '6-3@6-6' });
  });

  it('assumes nothing of a later opening under lead "winner", unless it is stated', () => {
    const later = {
      rules: { ...REQUEST.rules, lead: 'winner' },
      round: 1,
      history: [[0, '6-2']],
      legal: ['6-3', '6-1'],
    };
    expect(ask(later)).toHaveProperty('move');
    expect(ask({ ...later, opening: 'top-tile' })).toEqual({ error: expect.stringContaining('No deal fits') });
  });

  it('lets a seat move again after its double only with a tile', () => {
    const rules = { ...REQUEST.rules, playAgain: true };
    const again = { rules, seat: 0, hand: ['6-3', '5-0', '4-4'], legal: ['6-3'] };
    const cause = 'after a double, seat 0 moves again only to place a tile, and cannot draw';
    expect(ask(again)).toEqual({ move: '6-3@6-6' });
    expect(ask({ ...again, hand: ['5-3', '5-0', '4-4'], legal: ['draw'] })).toEqual({ error: `In "legal": ${cause}` });
    expect(ask({ rules, history: turns('0 6-6, 0 draw, 0 6-2') })).toEqual({ error: `History, move 2: ${cause}` });
  });

  it.each<[object, string]>([
    [{ rules: undefined }, '"rules" must be an object'],
    [{ rules: { players: 2, colour: 1 } }, '"colour" is not an option'],
    [{ level: 'best' }, 'rung-11, rung-12, easy, medium, hard, expert, master, not "best"'],
    [{ seed: {} }, '"seed" must be a number'],
    [{ seat: 2 }, '"seat" must be a whole number from 0 to 1, not 2'],
    [{ seat: 0 }, 'Seat 1 is on turn, not seat 0'],
    [{ round: -1 }, '"round" must be a whole number'],
    [{ scores: [0] }, '"scores" must have 2 entries'],
    [{ scores: [100, 0] }, 'from 0 to 99, not 100'],
    [{ opening: 'any' }, '"opening" must be top-tile'],
    [{ hand: ['7-1'] }, 'In "hand": 7-1 is not a tile'],
    [{ hand: ['6-3', '6-1'] }, 'holds 4 tiles, not 2'],
    [{ hand: ['6-3', '6-1', '1-6', '4-4'] }, '6-1 is held twice'],
    [{ hand: ['6-3', '6-1', '6-6', '4-4'] }, '6-6 is both in a hand and on the table'],
    [{ rules: { ...REQUEST.rules, openHands: true } }, '"hands" must be a list'],
    [{ history: ['6-6'] }, 'History, move 1: write a seat and a move'],
    [{ history: turns('0 draw') }, 'a round begins with a tile'],
    [{ history: turns('0 6-6, 1 5-4') }, 'History, move 2: 5-4 fits no open end (open: 6)'],
    [{ history: turns('0 6-6, 1 pass') }, 'must draw'],
    [{ history: turns('0 6-6, 1 6-6') }, 'on the table already'],
    [{ history: turns('0 6-6, 0 6-5') }, 'move 2: seat 1 is on turn'],
    [{ history: turns('0 3-3'), legal: ['3-6'] }, 'No deal fits'],
    [{ legal: [] }, '"legal" is empty'],
    [{ legal: ['6-2@6-6'] }, '6-2 is not in the hand'],
    [{ legal: ['draw'] }, 'must place a tile'],
    [{ history: [], legal: ['6-3'] }, 'the top tile, 4-4, must lead'],
    [{ rules: { players: 2, doubles: 'line', scoring: 'fives', target: 10 }, history: turns('0 5-5') }, 'already over'],
  ])('is refused with its cause: %j', (changes, message) => {
    expect(ask(changes)).toEqual({ error: expect.stringContaining(message) });
  });

  it('with any one field spoilt gets a legal move or a worded refusal', () => {
    const property = fc.property(fc.constantFrom(...Object.keys(REQUEST)), fc.jsonValue(), (field, value) => {
      expect(JSON.stringify(ask({ level: 'medium', [field]: value }))).toMatch(
        /^{"move":"6-[13]@6-6"}$|^{"error":"(?!.*(Cannot read|is not a function|not iterable|No item))/,
      );
    });
    fc.assert(property, { seed: 9, numRuns: sweep(300) });
  });
});

describe('the command', () => {
  afterEach(() => vi.restoreAllMocks());

  async function run(...chunks: (string | Buffer)[]): Promise<unknown[]> {
    const input = Readable.from(chunks.map((chunk) => Buffer.from(chunk)));
    vi.spyOn(process, 'stdin', 'get').mockReturnValue(input as typeof process.stdin);
    const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true).mockClear();
    await runBot([]);
    return write.mock.calls.map(([line]) => JSON.parse(String(line)));
  }

  it('answers line by line, skips blank lines, and reads on after a bad one', async () => {
    const line = JSON.stringify(REQUEST);
    expect(await run(`\ufeff${line}\r\n\r\n  \n{"rules":\n[]\n${line.slice(0, 30)}`, line.slice(30))).toEqual([
      ask({}),
      { error: expect.stringContaining('valid JSON') },
      { error: 'A request must be a JSON object' },
      ask({}),
    ]);
  });

  it.each(['little', 'big'])('reads every line of %s-endian UTF-16, wherever it is cut', async (endian) => {
    const forced = { ...REQUEST, legal: ['3–6'] };
    const bytes = Buffer.from(`\ufeff${JSON.stringify(REQUEST)}\r\n${JSON.stringify(forced)}\r\n`, 'utf16le');
    if (endian === 'big') bytes.swap16();
    expect(await run(bytes.subarray(0, 31), bytes.subarray(31))).toEqual([ask({}), { move: '6-3@6-6' }]);
    expect(await run(...Array.from(bytes, (byte) => Buffer.of(byte)))).toEqual([ask({}), { move: '6-3@6-6' }]);
  });

  it('refuses a line whose bytes are no text, and reads on', async () => {
    const latin = Buffer.from(`${JSON.stringify({ ...REQUEST, note: 'é' })}\n`, 'latin1');
    expect(await run(latin, JSON.stringify(REQUEST))).toEqual([{ error: expect.stringContaining('UTF-8') }, ask({})]);
  });

  it('refuses an endless line by its size', async () => {
    const answers = await run(...new Array<string>(40).fill('x'.repeat(65_536)), `\n${JSON.stringify(REQUEST)}\n`);
    expect(answers).toEqual([{ error: expect.stringContaining('1 MiB') }, ask({})]);
  });

  it('shows in its help a request that it answers', async () => {
    const log = vi.spyOn(console, 'log').mockReturnValue();
    await runBot(['--help']);
    const [, request, reply] = /Request: (.*)\nAnswer: +(\S+),/s.exec(String(log.mock.calls[0]![0]))!;
    expect(answer(JSON.parse(request!))).toEqual(JSON.parse(reply!));
  });
});
