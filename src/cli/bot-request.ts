import { ImpossibleView, sampleDeals } from '../bots';
import {
  at,
  isMovingAgain,
  isObject,
  isPlacement,
  LEVEL_NAMES,
  moveKey,
  possibleStarts,
  quoteValue,
  readLevel,
  readMove,
  readRules,
  readTiles,
  resolveMoveOf,
  setOf,
  sideCount,
  sidesOf,
  sortTiles,
  startOfRound,
  watchMove,
  withoutSuffix,
  type Hands,
  type Level,
  type Move,
  type Opening,
  type PublicRound,
  type Refusal,
  type Result,
  type Rules,
  type Seat,
  type SeatView,
  type Tile,
} from '../engine';
import { describeRefusal } from '../i18n/en/refusals';

export interface BotRequest {
  readonly view: SeatView;
  readonly level: Level;
  readonly seed: number;
}

function refuse(refusal: Refusal): never {
  throw new Error(describeRefusal(refusal));
}

const accepted = <Value>(result: Result<Value, Refusal>): Value => (result.ok ? result.value : refuse(result.error));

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

function readHand(given: unknown, field: string, rules: Rules): Tile[] {
  const list = readList(given, field);
  return within(`In "${field}"`, () => sortTiles(accepted(readTiles(list, setOf(rules)))));
}

/** How a later round opened may depend on the one before, which a request need not tell. */
function readOpening(given: unknown, openings: readonly Opening[]): Opening {
  const opening = openings.find((possible) => possible === (given ?? possible));
  if (!opening) throw new Error(`"opening" must be ${openings.join(' or ')} here, ${instead(given)}`);
  return opening;
}

function checkTurn(round: PublicRound, seat: Seat): void {
  if (round.result) refuse({ code: 'round-over' });
  if (seat !== round.turn) throw new Error(`Seat ${round.turn} is on turn, not seat ${seat}`);
}

/** What a written move of the seat on turn means. `hand` is null where it is hidden. */
function readMoveOf(round: PublicRound, hand: readonly Tile[] | null, given: unknown): Move {
  const written = accepted(readMove(given, setOf(round.rules)));
  if (written.kind !== 'tile' && round.chain.length === 0) throw new Error('A round begins with a tile');
  if (written.kind !== 'tile' && isMovingAgain(round)) {
    throw new Error(`After a double, seat ${round.turn} moves again only to place a tile, and cannot ${written.kind}`);
  }
  const resolved = resolveMoveOf(round, hand, written);
  if (!resolved.ok && resolved.error.code === 'not-held') throw new Error(`${resolved.error.tile} is not in the hand`);
  const move = withoutSuffix(accepted(resolved));
  const isLaid = isPlacement(move) && round.chain.some(({ tile }) => tile === move.tile);
  if (isLaid) throw new Error(`${move.tile} is on the table already`);
  return move;
}

type Start = Pick<PublicRound, 'rules' | 'index' | 'scoresBefore' | 'carried'>;

/** Follows the history as an onlooker, up to the turn of `seat`. It refuses what no hidden hand could make legal. */
function readHistory(given: Record<string, unknown>, start: Start, seat: Seat): PublicRound {
  const inMove = <Value>(index: number, read: () => Value): Value => within(`History, move ${index + 1}`, read);
  const turns = readList(given.history ?? [], 'history').map((turn, index) =>
    inMove(index, () => {
      if (!Array.isArray(turn) || turn.length !== 2) throw new Error('Write a seat and a move, as in [0, "6-6"]');
      return { seat: readWhole(turn[0], 'The seat', start.rules.players - 1), text: turn[1] as unknown };
    }),
  );
  const { openings, starter } = possibleStarts(start.rules, start.index);
  let round = startOfRound({
    ...start,
    opening: readOpening(given.opening, openings),
    starter: starter ?? turns[0]?.seat ?? seat,
  });
  for (const [index, turn] of turns.entries()) {
    round = inMove(index, () => {
      checkTurn(round, turn.seat);
      return watchMove(round, readMoveOf(round, null, turn.text), turns[index + 1]?.seat ?? seat);
    });
  }
  checkTurn(round, seat);
  return round;
}

function checkTiles(hands: Hands, { chain }: PublicRound): void {
  const table = chain.map(({ tile }) => tile);
  const held = new Set<Tile>();
  for (const tile of hands.flat()) {
    if (table.includes(tile)) throw new Error(`${tile} is both in a hand and on the table`);
    if (held.has(tile)) throw new Error(`${tile} is held twice`);
    held.add(tile);
  }
}

function readLegal(given: unknown, round: PublicRound, hand: readonly Tile[]): Move[] {
  const list = readList(given, 'legal');
  if (list.length === 0) throw new Error('"legal" is empty, so there is no move to choose');
  if (hand.length === 0) throw new Error('"hand" is empty, so the seat is out already');
  const moves = within('In "legal"', () => list.map((text) => readMoveOf(round, hand, text)));
  return [...new Map(moves.map((move) => [moveKey(move), move])).values()];
}

function checkDealExists(view: SeatView, { handSizes }: PublicRound): void {
  // A request with one move to choose from may list only some of its tiles, since nothing depends on the rest.
  if (view.legal.length === 1 && view.hand.length < at(handSizes, view.seat)) return;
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
    const causes =
      'a draw, a pass, the opening rule or the redeal contradicts the tiles, or the round is already blocked';
    throw new Error(`No deal fits this request: ${causes}`, { cause: error });
  }
}

function readPartner(given: unknown, { teams }: Rules): Pick<SeatView, 'partner'> {
  if (given === undefined || given === null) return {};
  if (given !== 'person') throw new Error(`"partner" must be "person" or left out, ${instead(given)}`);
  if (!teams) throw new Error('"partner" needs a game with "teams"');
  return { partner: given };
}

function readView(given: Record<string, unknown>): SeatView {
  if (!isObject(given.rules)) return refuse({ code: 'bad-field', field: 'rules', expected: 'object' });
  const rules = accepted(readRules(given.rules));
  const round = readWhole(given.round ?? 0, '"round"', 999_999);
  const scores = readList(given.scores ?? sidesOf(rules).fill(0), 'scores', sideCount(rules)).map((score) =>
    readWhole(score, 'A score before the match is over', rules.target - 1),
  );
  const carried = rules.carry ? readWhole(given.carried ?? 0, '"carried"', 999_999) : 0;
  const seat = readWhole(given.seat, '"seat"', rules.players - 1);
  const hand = readHand(given.hand, 'hand', rules);
  const hands = rules.openHands
    ? readList(given.hands, 'hands', rules.players).map((each, index) => readHand(each, `hands[${index}]`, rules))
    : undefined;
  if (hands && at(hands, seat).join() !== hand.join()) throw new Error(`"hand" differs from "hands[${seat}]"`);

  const shown = readHistory(given, { rules, index: round, scoresBefore: scores, carried }, seat);
  checkTiles(hands ?? [hand], shown);

  const { opening, history } = shown;
  const legal = readLegal(given.legal, shown, hand);
  const view = {
    rules,
    round,
    scores,
    seat,
    opening,
    hand,
    history,
    legal,
    ...(rules.carry && { carried }),
    ...(hands && { hands }),
    ...readPartner(given.partner, rules),
  };
  checkDealExists(view, shown);
  return view;
}

/** The gate for a request to the bot. It throws an error that says what is wrong. */
export function readRequest(given: unknown): BotRequest {
  if (!isObject(given)) throw new Error('A request must be a JSON object');
  const view = readView(given);
  const level = readLevel(given.level);
  const seed = given.seed ?? 0;
  if (!level) throw new Error(`"level" must be one of ${LEVEL_NAMES.join(', ')}, ${instead(given.level)}`);
  if (typeof seed !== 'number') throw new Error(`"seed" must be a number, ${instead(seed)}`);
  return { view, level, seed };
}
