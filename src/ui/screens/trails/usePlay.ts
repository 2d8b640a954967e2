import { useMemo, useState } from 'react';
import { at, hasPip, isDouble, tileOf, type Tile } from '../../../engine';
import { attemptAt, type Fault } from '../../../puzzles/trails/attempt';
import type { Hint } from '../../../puzzles/trails/hints';
import { positionOf, type Position, type Step } from '../../../puzzles/trails/position';
import type { Square, Trail, TrailMove } from '../../../puzzles/trails/types';
import { createTrailKeeper } from '../../../state/trails';
import { useApp } from '../../services/app';
import { shownHint, type Turned } from './turn';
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
  /** The refused tile that the table shows: the one that was tried, or a double that has no room. */
  readonly fault: Fault | null;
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

/** What lasts only as long as the line stays as it is. Its squares are the trail's own, so it outlasts a turn. */
interface Passing {
  readonly key: string;
  readonly chosen?: Tile | undefined;
  /** The last press: a move that was not made, or what else there is to answer. */
  readonly press?: TrailMove | 'hint' | 'pick-first' | 'no-hint' | undefined;
  readonly allHints?: readonly Hint[];
  readonly hintsGiven?: number;
}

/** The tile whose places a hint speaks of, which is then put in the player's hand. */
const tileOfHint = (hint: Hint): Tile | undefined =>
  hint.code === 'move' ? hint.step.tile : 'steps' in hint && !hint.anywhere ? hint.tile : undefined;

export function usePlay(own: Trail, { trail, toShown, toOwn }: Turned, effort: KeptEffort): Play {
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
  const keyOf = (line: readonly TrailMove[]): string => line.map(({ tile, to }) => [tile, toOwn(to)]).join();
  const ownOf = (line: readonly TrailMove[]): TrailMove[] => line.map(({ tile, to }) => ({ tile, to: toOwn(to) }));
  const [kept, setPassing] = useState<Passing>({ key: '' });
  const passing = kept.key === keyOf(moves) ? kept : { key: keyOf(moves) };
  const { chosen, press, hintsGiven = 0 } = passing;
  const allHints = (passing.allHints ?? []).map((each) => shownHint(each, position, toShown));
  const hints = allHints.slice(0, hintsGiven);
  const last = at(position.laid, -1);
  const note = noteOf();

  function noteOf(): Note | null {
    if (!press) return null;
    if (press === 'hint') return { kind: press, hint: at(hints, -1) };
    if (typeof press === 'string') return { kind: press };
    const fault = faultAt(press.tile, toShown(press.to));
    return fault ? { kind: 'fault', fault } : { kind: 'unclear' };
  }

  function faultAt(tile: Tile, to: Square): Fault | null {
    const attempt = attemptAt(trail, moves, { tile, to });
    return attempt.kind === 'forbidden' ? attempt.fault : null;
  }

  function aheadFor(tile: Tile): Square {
    const steps = isDouble(tile) ? 1 : 2;
    return [last.to[0] + steps * last.heading[0], last.to[1] + steps * last.heading[1]];
  }

  /** A double has a single place, so one obstacle says why it has no room. */
  function obstacleOf(): Fault | null {
    const double = tileOf(last.outer, last.outer);
    const isShut = note
      ? note.kind === 'hint' && note.hint.code === 'no-room' && note.hint.tile === double
      : position.stuck?.code === 'no-room' && position.stuck.double;
    return isShut ? faultAt(double, aheadFor(double)) : null;
  }

  const fitting = [...new Set(position.ways.map(({ tile }) => tile))];
  const picked = chosen ?? (fitting.length === 1 ? at(fitting, 0) : null);
  const show = (changes: Partial<Passing>): void => setPassing({ ...passing, press: undefined, ...changes });

  function setLine(line: readonly TrailMove[], inHand?: Tile): void {
    const { isSolved, stuck } = positionOf(trail, line);
    effort.setMoves(ownOf(line), isSolved);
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
    if (!tile) return show({ press: position.stuck ? undefined : 'pick-first' });
    const attempt = attemptAt(trail, moves, { tile, to });
    if (attempt.kind === 'fits') return setLine([...moves, attempt.step]);
    if (attempt.kind === 'forbidden') sound.play('knock');
    show({ chosen: tile, press: { tile, to: toOwn(to) } });
  }

  function pick(tile: Tile): void {
    if (fitting.includes(tile)) return show({ chosen: tile });
    // A tile that has no place is tried straight ahead, which shows why.
    show({ chosen: hasPip(tile, last.outer) ? tile : chosen, press: { tile, to: toOwn(aheadFor(tile)) } });
  }

  function backTo(count: number): void {
    if (count < moves.length)
      setLine(moves.slice(0, count), count === moves.length - 1 ? at(moves, -1).tile : undefined);
  }

  async function hint(): Promise<void> {
    if (position.isSolved) return;
    if (note?.kind === 'hint' && note.hint.code === 'gone-wrong') return setLine(moves.slice(0, note.hint.index - 1));
    effort.noteHint();
    const all = passing.allHints ?? (await askHints(own, ownOf(moves)));
    if (!all) return show({ press: 'no-hint' });
    const given = at(all, Math.min(hintsGiven, all.length - 1));
    show({ allHints: all, hintsGiven: hintsGiven + 1, press: 'hint', chosen: tileOfHint(given) });
  }

  return {
    position,
    picked,
    fitting,
    places: position.ways.filter(({ tile }) => tile === picked),
    note,
    fault: note?.kind === 'fault' ? note.fault : obstacleOf(),
    hints,
    nextHint: allHints[hintsGiven],
    pick,
    put,
    backTo,
    hint: () => void hint(),
  };
}
