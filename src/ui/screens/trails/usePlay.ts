import { useMemo, useState } from 'react';
import { at, hasPip, isDouble, type Tile } from '../../../engine';
import { attemptAt, type Fault } from '../../../puzzles/trails/attempt';
import type { Hint } from '../../../puzzles/trails/hints';
import { positionOf, type Position, type Step } from '../../../puzzles/trails/position';
import type { Square, TrailMove } from '../../../puzzles/trails/types';
import { createTrailKeeper } from '../../../state/trails';
import { useApp } from '../../services/app';
import type { Turned } from './turn';
import type { KeptEffort } from './useEffort';

/** The answer to the player's last press. It stays until the next one. */
export type Note =
  | { readonly kind: 'fault'; readonly fault: Fault }
  | { readonly kind: 'hint'; readonly hint: Hint }
  | { readonly kind: 'unclear' | 'pick-first' | 'no-hint' };

export interface Play {
  readonly position: Position;
  readonly picked: Tile | null;
  /** The tiles that have a place. */
  readonly fitting: readonly Tile[];
  /** Of the picked tile. */
  readonly places: readonly Step[];
  readonly note: Note | null;
  /** The hints that have been given at this step, and the one that would come next. */
  readonly hints: readonly Hint[];
  readonly nextHint: Hint | undefined;
  pick(tile: Tile): void;
  /** The picked tile, unless another is named. */
  put(to: Square, tile?: Tile): void;
  /** Leaves this many of the player's tiles on the table. */
  backTo(count: number): void;
  hint(): void;
}

/** What lasts only as long as the line and the table's turn stay as they are. */
interface Passing {
  readonly key: string;
  readonly chosen?: Tile | undefined;
  readonly note?: Note | undefined;
  readonly allHints?: readonly Hint[];
  readonly hintsGiven?: number;
}

/** The tile whose places a hint speaks of, which is then put in the player's hand. */
const tileOfHint = (hint: Hint): Tile | undefined =>
  hint.code === 'move' ? hint.step.tile : 'steps' in hint && !hint.anywhere ? hint.tile : undefined;

export function usePlay({ trail, toShown, toOwn }: Turned, effort: KeptEffort): Play {
  const { sound, part } = useApp();
  const { askHints } = part(createTrailKeeper);
  const position = useMemo(
    () =>
      positionOf(
        trail,
        effort.moves.map(({ tile, to }) => ({ tile, to: toShown(to) })),
      ),
    [trail, toShown, effort.moves],
  );
  const moves = position.laid.slice(1);
  const keyOf = (line: readonly TrailMove[]): string =>
    [trail.start.squares, ...line.map(({ tile, to }) => [tile, to])].join();
  const [kept, setPassing] = useState<Passing>({ key: '' });
  const passing = kept.key === keyOf(moves) ? kept : { key: keyOf(moves) };
  const { chosen, note = null, allHints = [], hintsGiven = 0 } = passing;

  const fitting = [...new Set(position.ways.map(({ tile }) => tile))];
  const picked = chosen ?? (fitting.length === 1 ? at(fitting, 0) : null);
  const show = (changes: Partial<Passing>): void => setPassing({ ...passing, note: undefined, ...changes });

  function setLine(line: readonly TrailMove[], inHand?: Tile): void {
    const { isSolved, stuck } = positionOf(trail, line);
    effort.setMoves(
      line.map(({ tile, to }) => ({ tile, to: toOwn(to) })),
      isSolved,
    );
    setPassing({ key: keyOf(line), chosen: inHand });
    if (line.length < moves.length) return sound.play('slide');
    sound.play('clack');
    if (stuck) sound.play('block', 0.35);
    if (isSolved) {
      sound.play('topple', 0.8);
      sound.play('win', 1.7);
    }
  }

  function put(to: Square, tile = picked): void {
    if (position.rack.length === 0) return;
    if (!tile) return show({ note: position.stuck ? undefined : { kind: 'pick-first' } });
    const attempt = attemptAt(trail, moves, { tile, to });
    if (attempt.kind === 'fits') return setLine([...moves, attempt.step]);
    if (attempt.kind === 'forbidden') sound.play('knock');
    show({ chosen: tile, note: attempt.kind === 'unclear' ? attempt : { kind: 'fault', fault: attempt.fault } });
  }

  function pick(tile: Tile): void {
    if (fitting.includes(tile)) return show({ chosen: tile });
    // A tile that has no place is tried straight ahead, which shows why.
    const { to, outer, heading } = at(position.laid, -1);
    const ahead = isDouble(tile) ? 1 : 2;
    const attempt = attemptAt(trail, moves, { tile, to: [to[0] + ahead * heading[0], to[1] + ahead * heading[1]] });
    show({
      chosen: hasPip(tile, outer) ? tile : chosen,
      ...(attempt.kind === 'forbidden' && { note: { kind: 'fault', fault: attempt.fault } }),
    });
  }

  function backTo(count: number): void {
    if (count < moves.length)
      setLine(moves.slice(0, count), count === moves.length - 1 ? at(moves, -1).tile : undefined);
  }

  async function hint(): Promise<void> {
    if (position.isSolved) return;
    if (note?.kind === 'hint' && note.hint.code === 'gone-wrong') return setLine(moves.slice(0, note.hint.index - 1));
    effort.noteHint();
    const all = passing.allHints ?? (await askHints(trail, moves));
    if (!all) return show({ note: { kind: 'no-hint' } });
    const given = at(all, Math.min(hintsGiven, all.length - 1));
    show({ allHints: all, hintsGiven: hintsGiven + 1, note: { kind: 'hint', hint: given }, chosen: tileOfHint(given) });
  }

  return {
    position,
    picked,
    fitting,
    places: position.ways.filter(({ tile }) => tile === picked),
    note,
    hints: allHints.slice(0, hintsGiven),
    nextHint: allHints[hintsGiven],
    pick,
    put,
    backTo,
    hint: () => void hint(),
  };
}
