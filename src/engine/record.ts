import { checkDeal } from './deal';
import { readDetails, type MatchDetails } from './details';
import { matchWinners, MAX_ROUNDS, newMatch, nextRound, withRound } from './match';
import { formatMove, readMove, readTiles } from './notation';
import type { Problem, Refusal } from './problems';
import { draftOf } from './public-round';
import { resolveMove } from './resolve';
import { fail, isObject, ok } from './result';
import { applyToDraft } from './round';
import { optionsOf, readRules } from './rules';
import { readJson } from './text';
import { setOf } from './tiles';
import type { Deal, Match, Options, Result, Round, Rules, Tile } from './types';

export const RECORD_FORMAT = 'dominoes-match';
export const RECORD_VERSION = 1;
export const RECORD_MEBIBYTES = 2;

export interface MatchRecord extends MatchDetails {
  readonly format: typeof RECORD_FORMAT;
  readonly version: typeof RECORD_VERSION;
  readonly rules: Options;
  readonly rounds: readonly (Deal & { readonly moves: readonly string[] })[];
}

export interface ReadRecord {
  readonly match: Match;
  readonly details: MatchDetails;
}

export const toRecord = (match: Match, details: MatchDetails = {}): MatchRecord => ({
  format: RECORD_FORMAT,
  version: RECORD_VERSION,
  rules: optionsOf(match.rules),
  ...details,
  rounds: match.rounds.map(({ deal: { hands, pile }, history }) => ({
    hands,
    pile,
    moves: history.map(({ move }) => formatMove(move)),
  })),
});

const readList = (given: unknown, field: string): Result<unknown[], Problem> =>
  Array.isArray(given) ? ok(given) : fail({ code: 'bad-field', field, expected: 'list' });

function readTileList(given: unknown, field: string, rules: Rules): Result<Tile[], Problem> {
  const list = readList(given, field);
  return list.ok ? readTiles(list.value, setOf(rules)) : list;
}

function readDeal(given: Record<string, unknown>, rules: Rules): Result<Deal, Problem> {
  const lists = readList(given.hands, 'hands');
  if (!lists.ok) return lists;
  const hands: Tile[][] = [];
  for (const list of lists.value) {
    const hand = readTileList(list, `hands[${hands.length}]`, rules);
    if (!hand.ok) return hand;
    hands.push(hand.value);
  }
  const pile = readTileList(given.pile ?? [], 'pile', rules);
  if (!pile.ok) return pile;
  const deal = { hands, pile: pile.value };
  const problem = checkDeal(deal, rules);
  return problem ? fail(problem) : ok(deal);
}

function readRound(given: unknown, match: Match): Result<Round, Refusal> {
  if (matchWinners(match)) return fail({ code: 'match-over' });
  if (!isObject(given)) return fail({ code: 'bad-field', field: `rounds[${match.rounds.length}]`, expected: 'object' });
  const deal = readDeal(given, match.rules);
  if (!deal.ok) return deal;
  const moves = readList(given.moves ?? [], 'moves');
  if (!moves.ok) return moves;

  const round = draftOf(nextRound(match, deal.value));
  for (const text of moves.value) {
    const written = readMove(text, setOf(match.rules));
    const move = written.ok ? resolveMove(round, written.value) : written;
    if (!move.ok) return fail({ ...move.error, move: round.history.length + 1 });
    applyToDraft(round, move.value);
  }
  return ok(round);
}

function checkHeading({ format, version }: Record<string, unknown>): Problem | null {
  if (format !== RECORD_FORMAT) return { code: 'not-a-match' };
  if (typeof version === 'number' && version > RECORD_VERSION) return { code: 'newer-version', version };
  return version === RECORD_VERSION ? null : { code: 'bad-version' };
}

/** The one gate for a match from outside, already parsed: it is replayed move by move under its own rules. */
export function readRecordValue(given: unknown): Result<ReadRecord, Refusal> {
  if (!isObject(given)) return fail({ code: 'not-a-match' });
  const heading = checkHeading(given);
  if (heading) return fail(heading);
  if (!isObject(given.rules)) return fail({ code: 'bad-field', field: 'rules', expected: 'object' });
  const rules = readRules(given.rules);
  if (!rules.ok) return rules;
  const rounds = readList(given.rounds ?? [], 'rounds');
  if (!rounds.ok) return rounds;
  if (rounds.value.length > MAX_ROUNDS) return fail({ code: 'too-many-rounds', limit: MAX_ROUNDS });

  let match = newMatch(rules.value);
  for (const [index, item] of rounds.value.entries()) {
    const round = readRound(item, match);
    if (!round.ok) return fail({ ...round.error, round: index + 1 });
    const isLast = index === rounds.value.length - 1;
    if (!round.value.result && !isLast) return fail({ code: 'round-unfinished', round: index + 1 });
    match = withRound(match, round.value);
  }
  return ok({ match, details: readDetails(given, match.rules) });
}

export function readRecord(bytes: Uint8Array): Result<ReadRecord, Refusal> {
  const json = readJson(bytes, RECORD_MEBIBYTES);
  return json.ok ? readRecordValue(json.value) : json;
}
