import { ImpossibleView, sampleDeals } from '../bots';
import {
  at,
  fits,
  isLevel,
  isObject,
  isPlacement,
  LEVELS,
  moveKey,
  openEnds,
  quoteValue,
  range,
  readRules,
  readTiles,
  sideCount,
  sortTiles,
  topTile,
  type Level,
  type Move,
  type Opening,
  type Rules,
  type SeatView,
  type Tile,
} from '../engine';
import { accepted, Onlooker, refuse } from './bot-history';

export interface BotRequest {
  readonly view: SeatView;
  readonly level: Level;
  readonly seed: number;
}

/** Names the place in the request at which reading fails. */
function within<Value>(place: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    const cause = (error as Error).message;
    throw new Error(`${place}: ${cause.charAt(0).toLowerCase()}${cause.slice(1)}`, { cause: error });
  }
}

const instead = (given: unknown): string => (given === undefined ? 'and is missing' : `not ${quoteValue(given)}`);

function readWhole(given: unknown, what: string, max: number): number {
  if (typeof given === 'number' && Number.isInteger(given) && given >= 0 && given <= max) return given;
  throw new Error(`${what} must be a whole number from 0 to ${max}, ${instead(given)}`);
}

function readList(given: unknown, field: string, length?: number): unknown[] {
  if (!Array.isArray(given)) return refuse({ code: 'bad-field', field, expected: 'list' });
  if (length === undefined || given.length === length) return given;
  throw new Error(`"${field}" must have ${length} entries, not ${given.length}`);
}

function readHand(given: unknown, field: string): Tile[] {
  const list = readList(given, field);
  return within(`In "${field}"`, () => sortTiles(accepted(readTiles(list))));
}

/** With lead `winner`, a later round opens by the top tile only after a block, which a request need not tell. */
function readOpening(given: unknown, { lead }: Rules, round: number): Opening {
  const byLead: Record<Rules['lead'], Opening[]> = {
    'highest-double': ['top-tile'],
    free: ['top-holder'],
    winner: round === 0 ? ['top-tile'] : ['any', 'top-tile'],
    rotate: ['any'],
  };
  const opening = byLead[lead].find((possible) => possible === (given ?? possible));
  if (!opening) throw new Error(`"opening" must be ${byLead[lead].join(' or ')} here, ${instead(given)}`);
  return opening;
}

function checkTiles(hands: readonly (readonly Tile[])[], onlooker: Onlooker): void {
  const table = onlooker.chain.map(({ tile }) => tile);
  const held = new Set<Tile>();
  for (const tile of hands.flat()) {
    if (table.includes(tile)) throw new Error(`${tile} is both in a hand and on the table`);
    if (held.has(tile)) throw new Error(`${tile} is held twice`);
    held.add(tile);
  }
}

function readLegal(given: unknown, view: Omit<SeatView, 'legal'>, onlooker: Onlooker): Move[] {
  const { rules, seat, hand, opening } = view;
  const list = readList(given, 'legal');
  if (list.length === 0) throw new Error('"legal" is empty, so there is no move to choose');
  const fitting = hand.find((tile) => fits(tile, openEnds(onlooker.chain, rules.doubles)));
  const moves = within('In "legal"', () =>
    list.map((text) => {
      const move = onlooker.read(seat, text);
      if (!isPlacement(move)) return fitting ? refuse({ code: 'must-place', instead: move.kind, tile: fitting }) : move;
      if (!hand.includes(move.tile)) throw new Error(`${move.tile} is not in the hand`);
      const isForced = move.kind === 'lead' && opening === 'top-tile';
      return isForced && move.tile !== topTile(hand) ? refuse({ code: 'must-lead', tile: topTile(hand) }) : move;
    }),
  );
  return [...new Map(moves.map((move) => [moveKey(move), move])).values()];
}

function checkDealExists(view: SeatView, { handSizes }: Onlooker): void {
  // A request with one move to choose from may list only some of its tiles, since nothing depends on the rest.
  if (view.legal.length === 1 && view.hand.length > 0 && view.hand.length < at(handSizes, view.seat)) return;
  for (const [seat, size] of handSizes.entries()) {
    const hand = seat === view.seat ? view.hand : view.hands?.[seat];
    if (hand && hand.length !== size) {
      throw new Error(`After this history seat ${seat} holds ${size} tiles, not ${hand.length}`);
    }
  }
  try {
    sampleDeals(view, 0, 1);
  } catch (error) {
    if (!(error instanceof ImpossibleView)) throw error;
    const causes = 'a draw, a pass or the opening rule contradicts the tiles, or the round is already blocked';
    throw new Error(`No deal fits this request: ${causes}`, { cause: error });
  }
}

function readView(given: Record<string, unknown>): SeatView {
  if (!isObject(given.rules)) return refuse({ code: 'bad-field', field: 'rules', expected: 'object' });
  const rules = accepted(readRules(given.rules));
  const round = readWhole(given.round ?? 0, '"round"', 999_999);
  const scores = readList(given.scores ?? range(sideCount(rules)).fill(0), 'scores', sideCount(rules)).map((score) =>
    readWhole(score, 'A score before the match is over', rules.target - 1),
  );
  const seat = readWhole(given.seat, '"seat"', rules.players - 1);
  const hand = readHand(given.hand, 'hand');
  const hands = rules.openHands
    ? readList(given.hands, 'hands', rules.players).map((each, index) => readHand(each, `hands[${index}]`))
    : undefined;
  if (hands && at(hands, seat).join() !== hand.join()) throw new Error(`"hand" differs from "hands[${seat}]"`);

  const onlooker = new Onlooker(rules, round, scores);
  for (const [index, turn] of readList(given.history ?? [], 'history').entries()) {
    within(`History, move ${index + 1}`, () => {
      if (!Array.isArray(turn) || turn.length !== 2) throw new Error('Write a seat and a move, as in [0, "6-6"]');
      onlooker.follow(readWhole(turn[0], 'The seat', rules.players - 1), turn[1]);
    });
  }
  onlooker.checkTurn(seat);
  checkTiles(hands ?? [hand], onlooker);

  const opening = readOpening(given.opening, rules, round);
  const seen = { rules, round, scores, seat, opening, hand, history: onlooker.history, ...(hands && { hands }) };
  const view = { ...seen, legal: readLegal(given.legal, seen, onlooker) };
  checkDealExists(view, onlooker);
  return view;
}

/** The gate for a request to the bot. It throws an error that says what is wrong. */
export function readRequest(given: unknown): BotRequest {
  if (!isObject(given)) throw new Error('A request must be a JSON object');
  const view = readView(given);
  const { level } = given;
  const seed = given.seed ?? 0;
  if (!isLevel(level)) throw new Error(`"level" must be one of ${LEVELS.join(', ')}, ${instead(level)}`);
  if (typeof seed !== 'number') throw new Error(`"seed" must be a number, ${instead(seed)}`);
  return { view, level, seed };
}
