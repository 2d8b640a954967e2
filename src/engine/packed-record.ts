import type { MatchDetails } from './details';
import { at, range } from './lists';
import { MAX_ROUNDS, newMatch, nextRound, withRound } from './match';
import { isPlacement, moveKey } from './notation';
import { digest } from './random';
import { RECORD_FORMAT, RECORD_VERSION, toRecord } from './record';
import { isObject } from './result';
import { applyMove, dealtRound, legalMoves } from './round';
import { readRules } from './rules';
import { parseJson } from './text';
import { setOf } from './tiles';
import type { Match, Move, Round, Tile } from './types';

/**
 * A record in few bytes, for links. A mark and a checksum come first, then a line of JSON with all but the rounds, then
 * the rounds as bits. Each tile of a deal is its place among the tiles not yet dealt, and each move its place among the
 * legal ones, in as few bits as that choice needs. Links depend on this layout: never change it.
 */

/** No JSON text begins with this byte, in any encoding that records are read in. */
const MARK = 1;
const CHECKSUM_BYTES = 4;
const LINE_END = 10;

/** In the line of JSON each of these is one control character, from 11 on. JSON itself never holds those. */
const COMMON = [
  '{"rules":{"players":',
  '"scoring":"winner-takes"',
  '"teams":true',
  '"doubles":"line"',
  '"lead":"winner"',
  '"lead":"round-winner"',
  '"block":"lightest-hand"',
  '"target":',
  '},"seed":"',
  '","names":["',
  '"],"levels":[null,',
  '"medium"',
  '"expert"',
  '"assisted":false',
  '"assisted":true',
  ',"suffixes":["',
  '"],"moves":[',
  '","',
].map((text, index) => ({ text, code: String.fromCharCode(LINE_END + 1 + index) }));

const shortened = (json: string): string => COMMON.reduce((line, { text, code }) => line.replaceAll(text, code), json);

const restored = (line: string): string => COMMON.reduce((json, { text, code }) => json.replaceAll(code, text), line);

export const isPacked = (bytes: Uint8Array): boolean => bytes[0] === MARK;

const checksumOf = (body: Uint8Array): Uint8Array => digest(body.join()).slice(0, CHECKSUM_BYTES);

const bitsFor = (choices: number): number => 32 - Math.clz32(choices - 1);

/** In an order that does not depend on how the engine lists them. */
const choicesIn = (round: Round): Move[] => legalMoves(round).sort((a, b) => (moveKey(a) < moveKey(b) ? -1 : 1));

const suffixOf = (move: Move): string => (isPlacement(move) && move.suffix) || '';

export function packRecord(match: Match, details: MatchDetails): Uint8Array {
  const suffixes = [...new Set(match.rounds.flatMap(({ chain }) => chain.map(suffixOf)))];
  const bits: number[] = [];
  function write(choice: number, choices: number): void {
    for (const bit of range(bitsFor(choices))) bits.push((choice >> bit) & 1);
  }

  for (const played of match.rounds) {
    let left = setOf(match.rules).tiles;
    for (const tile of [...played.deal.hands.flat(), ...played.deal.pile]) {
      write(left.indexOf(tile), left.length);
      left = left.filter((other) => other !== tile);
    }
    let round = dealtRound(played);
    for (const { move } of played.history) {
      const choices = choicesIn(round).map(moveKey);
      write(choices.indexOf(moveKey(move)), choices.length);
      if (isPlacement(move)) write(suffixes.indexOf(suffixOf(move)), suffixes.length);
      round = applyMove(round, move);
    }
  }

  const { rules } = toRecord(newMatch(match.rules));
  const heading = JSON.stringify({
    rules,
    ...details,
    suffixes,
    moves: match.rounds.map(({ history }) => history.length),
  });
  const rounds = new Uint8Array(Math.ceil(bits.length / 8));
  bits.forEach((bit, index) => (rounds[index >> 3] = (rounds[index >> 3] ?? 0) | (bit << (index & 7))));
  const body = Uint8Array.from([...new TextEncoder().encode(shortened(heading)), LINE_END, ...rounds]);
  return Uint8Array.from([MARK, ...checksumOf(body), ...body]);
}

/** Null if the bits describe no rounds under these rules. */
function readRounds(
  start: Match,
  lengths: readonly unknown[],
  suffixes: readonly unknown[],
  bytes: Uint8Array,
): Match | null {
  let position = 0;
  function read<Choice>(choices: readonly Choice[]): Choice | undefined {
    let choice = 0;
    for (const bit of range(bitsFor(Math.max(1, choices.length)))) {
      choice |= (((bytes[position >> 3] ?? 0) >> (position++ & 7)) & 1) << bit;
    }
    return choices[choice];
  }

  let match = start;
  const { players, handSize } = match.rules;
  for (const length of lengths) {
    const tiles: Tile[] = [];
    for (let left = setOf(match.rules).tiles; left.length > 0; left = left.filter((tile) => tile !== at(tiles, -1))) {
      const tile = read(left);
      if (!tile) return null;
      tiles.push(tile);
    }
    const hands = range(players).map(() => tiles.splice(0, handSize));
    let round = nextRound(match, { hands, pile: tiles });
    while (typeof length === 'number' && round.history.length < length) {
      const move = read(choicesIn(round));
      if (!move) return null;
      const suffix = isPlacement(move) ? read(suffixes) : '';
      round = applyMove(round, typeof suffix === 'string' && suffix ? ({ ...move, suffix } as Move) : move);
    }
    match = withRound(match, round);
  }
  return match;
}

/** The record that the bytes stand for, still to pass its gate. Null if they were cut short or changed. */
export function unpackRecord(bytes: Uint8Array): object | null {
  const body = bytes.subarray(1 + CHECKSUM_BYTES);
  if (checksumOf(body).join() !== bytes.subarray(1, 1 + CHECKSUM_BYTES).join()) return null;
  const lineEnd = body.indexOf(LINE_END);
  const heading = parseJson(restored(new TextDecoder().decode(body.subarray(0, lineEnd))));
  if (!heading.ok || !isObject(heading.value)) return null;

  const { suffixes, moves, ...fields } = heading.value;
  if (!Array.isArray(suffixes) || !Array.isArray(moves)) return null;
  const record = { ...fields, format: RECORD_FORMAT, version: RECORD_VERSION, rounds: moves };
  const rules = isObject(fields.rules) && readRules(fields.rules);
  // The gate says what is wrong with the rules, or with so many rounds, before it looks at a round.
  if (!rules || !rules.ok || moves.length > MAX_ROUNDS) return record;
  const match = readRounds(newMatch(rules.value), moves, suffixes, body.subarray(lineEnd + 1));
  return match && { ...record, rounds: toRecord(match).rounds };
}
