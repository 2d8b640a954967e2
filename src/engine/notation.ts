import { quote, type NotationProblem } from './problems';
import { fail, ok } from './result';
import { high, low, otherPip, tileOf } from './tiles';
import type { Move, Pip, Result, Tile } from './types';

/** A move as a person wrote it, before the table says what it means. */
export type WrittenMove =
  | { readonly kind: 'draw' }
  | { readonly kind: 'pass' }
  | { readonly kind: 'tile'; readonly halves: readonly [Pip, Pip]; readonly target?: Tile; readonly suffix?: string };

/** The move without its suffix: all that the rules see of it. */
export function moveKey(move: Move): string {
  if (move.kind === 'join') return `${move.pip}-${otherPip(move.tile, move.pip)}@${move.target}`;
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

const HALVES = /^(\d+)[|:\p{Pd}−](\d+)$/u;

const compact = (text: string): string => text.replace(/\s/g, '');

function readHalves(text: string): Result<[Pip, Pip], NotationProblem> | null {
  const found = HALVES.exec(text.startsWith('[') && text.endsWith(']') ? text.slice(1, -1) : text);
  if (!found) return null;
  const [first, second] = [Number(found[1]), Number(found[2])];
  return first > 6 || second > 6
    ? fail({ code: 'no-such-tile', text: quote(text) })
    : ok([first as Pip, second as Pip]);
}

export function readTile(given: unknown): Result<Tile, NotationProblem> {
  const halves = typeof given === 'string' ? readHalves(compact(given)) : null;
  if (!halves) return fail({ code: 'no-such-tile', text: `"${quote(given)}"` });
  return halves.ok ? ok(tileOf(...halves.value)) : halves;
}

export function readTiles(given: readonly unknown[]): Result<Tile[], NotationProblem> {
  const tiles: Tile[] = [];
  for (const item of given) {
    const tile = readTile(item);
    if (!tile.ok) return tile;
    tiles.push(tile.value);
  }
  return ok(tiles);
}

export function readMove(given: unknown): Result<WrittenMove, NotationProblem> {
  const notAMove = (): Result<never, NotationProblem> => fail({ code: 'not-a-move', text: `"${quote(given)}"` });
  if (typeof given !== 'string') return notAMove();

  const [body = '', ...rest] = compact(given).split('/');
  const word = body.toLowerCase();
  if (word === 'draw' || word === 'pass') return ok({ kind: word });

  const [tileText = '', targetText, extra] = body.split('@');
  const halves = readHalves(tileText);
  const target = targetText === undefined ? undefined : readHalves(targetText);
  if (!halves || target === null || extra !== undefined) return notAMove();
  if (!halves.ok) return halves;
  if (target && !target.ok) return target;
  return ok({
    kind: 'tile',
    halves: halves.value,
    target: target && tileOf(...target.value),
    suffix: rest.join('/') || undefined,
  });
}
