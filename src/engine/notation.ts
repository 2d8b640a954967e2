import { at } from './lists';
import { quote, type NotationProblem } from './problems';
import { fail, ok } from './result';
import { DOUBLE_NINE, high, low, otherPip, tileOf, type DominoSet } from './tiles';
import type { Move, Pip, Placement, Result, Tile } from './types';

/** A move as a person wrote it, before the table says what it means. */
export type WrittenMove =
  | { readonly kind: 'draw' }
  | { readonly kind: 'pass' }
  | { readonly kind: 'tile'; readonly halves: readonly [Pip, Pip]; readonly target?: Tile; readonly suffix?: string };

/** How each join begins, by its two halves. A large backup has millions to spell out. */
const JOINING = DOUBLE_NINE.numbers.map((pip) => DOUBLE_NINE.numbers.map((other) => `${pip}-${other}@`));

/** The move without its suffix: all that the rules see of it. */
export function moveKey(move: Move): string {
  if (move.kind === 'join') return at(at(JOINING, move.pip), otherPip(move.tile, move.pip)) + move.target;
  return move.kind === 'lead' ? move.tile : move.kind;
}

export const formatMove = (move: Move): string =>
  'suffix' in move && move.suffix ? `${moveKey(move)}/${move.suffix}` : moveKey(move);

export function withoutSuffix(move: Move): Move {
  if (move.kind === 'join') return { kind: 'join', tile: move.tile, pip: move.pip, target: move.target };
  return move.kind === 'lead' ? { kind: 'lead', tile: move.tile } : move;
}

export function asWritten(move: Move): WrittenMove {
  if (move.kind === 'draw' || move.kind === 'pass') return move;
  const { tile, suffix } = move;
  if (move.kind === 'lead') return { kind: 'tile', halves: [high(tile), low(tile)], suffix };
  return { kind: 'tile', halves: [move.pip, otherPip(tile, move.pip)], target: move.target, suffix };
}

const compact = (text: string): string => text.replace(/\s/g, '');

const HALVES = /^(\d+)[|:\p{Pd}−](\d+)$/u;

const ZERO = '0'.charCodeAt(0);

const digitAt = (text: string, index: number): Pip => (text.charCodeAt(index) - ZERO) as Pip;

/** Whether a tile of the set stands here as the game writes it. A backup holds millions, which this spares the pattern. */
function isPlainAt(text: string, index: number, { highest }: DominoSet): boolean {
  const a = digitAt(text, index);
  const b = digitAt(text, index + 2);
  return text[index + 1] === '-' && a >= 0 && a <= highest && b >= 0 && b <= highest;
}

const plainTileAt = (text: string, index: number): Tile => tileOf(digitAt(text, index), digitAt(text, index + 2));

const isPlainTile = (text: string, set: DominoSet): boolean => text.length === 3 && isPlainAt(text, 0, set);

const isPlainJoin = (text: string, set: DominoSet): boolean =>
  text.length === 7 && text[3] === '@' && isPlainAt(text, 0, set) && isPlainAt(text, 4, set);

function typedHalves(text: string): readonly [number, number] | undefined {
  const found = HALVES.exec(compact(text).replace(/^\[(.*)\]$/, '$1'));
  return found ? [Number(found[1]), Number(found[2])] : undefined;
}

/** Null if the text does not look like a tile at all. */
function readHalves(text: string, set: DominoSet): Result<readonly [Pip, Pip], NotationProblem> | null {
  if (isPlainTile(text, set)) return ok([digitAt(text, 0), digitAt(text, 2)]);
  const { highest } = set;
  const halves = typedHalves(text);
  if (!halves) return null;
  const isInSet = halves[0] <= highest && halves[1] <= highest;
  return isInSet ? ok(halves as [Pip, Pip]) : fail({ code: 'no-such-tile', text: quote(compact(text)), highest });
}

export function readTile(given: unknown, set: DominoSet = DOUBLE_NINE): Result<Tile, NotationProblem> {
  const halves = typeof given === 'string' ? readHalves(given, set) : null;
  if (!halves) return fail({ code: 'no-such-tile', text: `"${quote(given)}"`, highest: set.highest });
  return halves.ok ? ok(tileOf(halves.value[0], halves.value[1])) : halves;
}

export function readTiles(given: readonly unknown[], set: DominoSet = DOUBLE_NINE): Result<Tile[], NotationProblem> {
  const tiles: Tile[] = [];
  for (const item of given) {
    if (typeof item === 'string' && isPlainTile(item, set)) {
      tiles.push(plainTileAt(item, 0));
      continue;
    }
    const tile = readTile(item, set);
    if (!tile.ok) return tile;
    tiles.push(tile.value);
  }
  return ok(tiles);
}

/** The text before the first mark, and the text after it if there is a mark. */
function cutAt(text: string, mark: string): [string, string?] {
  const index = text.indexOf(mark);
  return index < 0 ? [text] : [text.slice(0, index), text.slice(index + 1)];
}

const notAMove = (given: unknown): Result<never, NotationProblem> =>
  fail({ code: 'not-a-move', text: `"${quote(given)}"` });

export function readMove(given: unknown, set: DominoSet = DOUBLE_NINE): Result<WrittenMove, NotationProblem> {
  if (typeof given !== 'string') return notAMove(given);
  if (given === 'draw' || given === 'pass') return ok({ kind: given });
  if (isPlainJoin(given, set)) {
    const halves = [digitAt(given, 0), digitAt(given, 2)] as const;
    return ok({ kind: 'tile', halves, target: plainTileAt(given, 4), suffix: undefined });
  }

  const [body, suffix] = cutAt(given, '/');
  const [tileText, targetText] = cutAt(body, '@');
  const halves = readHalves(tileText, set);
  if (!halves) {
    const word = compact(body).toLowerCase();
    return word === 'draw' || word === 'pass' ? ok({ kind: word }) : notAMove(given);
  }
  const target = targetText === undefined ? undefined : readHalves(targetText, set);
  if (target === null) return notAMove(given);
  if (!halves.ok) return halves;
  if (target && !target.ok) return target;
  return ok({
    kind: 'tile',
    halves: halves.value,
    target: target && tileOf(target.value[0], target.value[1]),
    suffix: (suffix && compact(suffix)) || undefined,
  });
}

export const isPlacement = (move: Move): move is Placement => move.kind === 'lead' || move.kind === 'join';
