import { useMemo, useRef, useState } from 'react';
import {
  at,
  forcedLead,
  giveSameGame,
  HUMAN,
  isPlacement,
  legalMoves,
  moveKey,
  type Placement,
  type Round,
  type Tile,
} from '../../engine';
import type { Layout, Place } from '../../layout';
import { useApp } from '../services/app';
import { useKeys } from '../services/keys';
import { originAt, type Origin } from '../services/motion';
import type { Tap } from '../services/taps';
import { usePlaces } from './usePlaces';

const FACE_DOWN_PX = 14;

interface Selection {
  /** The position that a complaint or a suggestion is about. */
  readonly round: Round;
  readonly picked?: Tile;
  readonly misfit?: Tile;
  readonly suggested?: Placement;
}

export interface Picking {
  /** The player's tiles that can be placed now. */
  readonly playable: ReadonlySet<Tile>;
  /** The tile that is picked or being dragged. */
  readonly picked: Tile | null;
  /** The tile that was tried last and does not fit. */
  readonly misfit: Tile | null;
  readonly places: readonly Place[];
  readonly lit: Place | null;
  /** Where on the screen the newest tile comes from: the player's hand, or the seat that laid it. */
  readonly originOf: () => Origin | null;
  tap(tile: Tile, event?: Tap): void;
  press(place: Place | null, event: Tap): void;
  /** `over` is the index of the place under the tile, or -1. */
  drag(tile: Tile, over: number): void;
  /** Null ends the drag with no try at the table. */
  drop(over: number | null): void;
  suggest(move: Placement): void;
  putBack(): void;
}

export interface PickingOptions {
  /** A puzzle turns this off, since a suggested place would look like the answer. */
  readonly suggests?: boolean;
  /** The guided round teaches choosing a place, so it offers them even where all give one game. */
  readonly offersAll?: boolean;
  /** Where the places show their points, the suggested one is the first with most. */
  readonly scoreOf?: (move: Placement) => number;
}

/** Turns taps, drags and keys into one move. What is picked is no part of the game's state. */
export function usePicking(
  round: Round,
  layout: Layout,
  onMove: (move: Placement) => void,
  onMisfit: (tile: Tile) => void,
  { suggests = true, offersAll, scoreOf }: PickingOptions = {},
): Picking {
  const [selection, select] = useState<Selection>({ round });
  const [dragging, setDragging] = useState<{ tile: Tile; over: number } | null>(null);
  const { anchors, taps } = useApp();
  /** Measured before the tile leaves the hand, since by its first frame on the table it is gone from there. */
  const departure = useRef<Origin>(null);
  const isOnTurn = round.turn === HUMAN && !round.result;
  const moves = useMemo(() => (isOnTurn ? legalMoves(round).filter(isPlacement) : []), [round, isOnTurn]);
  const playable = useMemo(() => new Set(moves.map(({ tile }) => tile)), [moves]);

  // A tile picked while the bots play stays picked, if it fits when the turn comes.
  const chosen = selection.picked;
  const stays = chosen && (isOnTurn ? playable.has(chosen) : at(round.hands, HUMAN).includes(chosen));
  if (chosen && !stays) select({ round });
  const picked = dragging?.tile ?? (stays ? chosen : null);

  const placesOf = usePlaces(layout, moves);
  const places = placesOf(picked);
  const { suggested, misfit } = selection.round === round ? selection : {};
  const advised = suggested && places.find(({ move }) => moveKey(move) === moveKey(suggested));
  const [best] = scoreOf ? places.toSorted((a, b) => scoreOf(b.move) - scoreOf(a.move)) : places;
  const proposed = advised ?? (suggests ? best : undefined);
  const lit = (dragging ? places[dragging.over] : proposed) ?? null;

  function put({ move }: Place, event?: Tap): void {
    if (event) taps.note(event);
    departure.current = originAt(anchors.get(`slider ${move.tile}`));
    onMove(move);
  }

  function refuse(tile: Tile): void {
    select({ round, misfit: forcedLead(round) ? undefined : tile });
    onMisfit(tile);
  }

  function tap(tile: Tile, event?: Tap): void {
    if (event && taps.isRepeat(event)) return;
    if (!isOnTurn) return select({ round, picked: tile === chosen ? undefined : tile });
    const own = placesOf(tile);
    const calmest = own.find(({ moved }) => moved.length === 0) ?? own[0];
    const ways = moves.filter((move) => move.tile === tile);
    if (!calmest) refuse(tile);
    else if (tile === chosen && proposed) put(proposed, event);
    else if (offersAll ? own.length === 1 : giveSameGame(round, ways)) put(calmest, event);
    else select({ round, picked: tile === chosen ? undefined : tile });
  }

  function drop(over: number | null): void {
    const place = over === null ? undefined : places[over];
    if (place) put(place);
    else if (over !== null && dragging && isOnTurn && places.length === 0) refuse(dragging.tile);
    setDragging(null);
  }

  const putBack = (): void => select({ round });
  useKeys(({ key }) => {
    if (key !== 'Escape' || !picked) return;
    anchors.get(`held ${picked}`)?.focus();
    putBack();
  });

  return {
    playable,
    picked,
    misfit: misfit ?? null,
    places,
    lit,
    originOf() {
      const last = round.history.at(-1);
      if (!last || !isPlacement(last.move)) return null;
      return (last.seat === HUMAN && departure.current) || originAt(anchors.get(`seat ${last.seat}`), FACE_DOWN_PX);
    },
    tap,
    drop,
    putBack,
    press: (place, event) => (place ? put(place, event) : putBack()),
    drag: (tile, over) => setDragging((now) => (now?.tile === tile && now.over === over ? now : { tile, over })),
    suggest: (move) => select({ round, picked: move.tile, suggested: move }),
  };
}
