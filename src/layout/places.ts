import { at, sum, withoutSuffix, type Placement } from '../engine';
import { suffixOf } from './attachments';
import { extend, liesAlike } from './extend';
import { gapX, gapY, isSameRect, type Rect } from './geometry';
import { optionsFor } from './options';
import { laidTile, shifted, type Piece } from './pieces';
import type { LaidTile, Layout, Place } from './types';

/** One place to show, and the pieces that it may be shown as, the best first. */
interface Offer {
  readonly move: Placement;
  readonly choices: readonly Piece[];
  /** `side`: one of several sides of a double. `end`: the one place of its move. `full`: that, once room is made. */
  readonly kind: 'side' | 'end' | 'full';
  readonly moved?: readonly LaidTile[];
}

/** Two places could not be told apart on one spot. One that needs room made is then shown half a tile aside. */
const ASIDE = [
  { x: 0, y: 0 },
  { x: 2, y: 0 },
  { x: 0, y: 2 },
  { x: -2, y: 0 },
  { x: 0, y: -2 },
];

const coveredArea = (place: Rect, others: readonly Rect[]): number =>
  sum(others.map((other) => Math.min(0, gapX(place, other)) * Math.min(0, gapY(place, other))));

function offersFor(layout: Layout, given: Placement): Offer[] {
  const move = withoutSuffix(given) as Placement;
  const { withRoom } = optionsFor(layout, move);
  if (withRoom.length > 1 && layout.pieces[at(withRoom, 0).node.parent]?.double) {
    return withRoom.map((piece) => ({ move, choices: [piece], kind: 'side' }));
  }
  if (withRoom.length > 0) return [{ move, choices: withRoom, kind: 'end' }];

  const { pieces, tiles } = extend(layout, move);
  const moved = tiles.slice(0, -1).filter((tile, index) => !liesAlike(tile, at(layout.tiles, index)));
  return [{ move, choices: ASIDE.map((by) => shifted(at(pieces, -1), by)), kind: 'full', moved }];
}

function pieceFor({ choices, kind }: Offer, table: readonly Rect[], places: readonly Rect[]): Piece {
  if (kind === 'full') {
    return choices.find((piece) => !places.some((place) => isSameRect(piece, place))) ?? at(choices, 0);
  }
  const taken = [...table, ...places];
  const clear = choices.find((piece) => coveredArea(piece, taken) === 0);
  return clear ?? choices.reduce((a, b) => (coveredArea(b, taken) < coveredArea(a, taken) ? b : a));
}

/** A place that needs room made gives way to one that is fixed, and to no other. */
const freedomOf = ({ kind, choices }: Offer): number => (kind === 'full' ? 1.5 : choices.length);

/** Where one tile can go, given its legal moves: in their order, and for each the suggested place first. */
export function placesFor(layout: Layout, moves: readonly Placement[]): Place[] {
  const offers = moves.flatMap((move) => offersFor(layout, move));
  const taken: Rect[] = [];
  const places: Place[] = [];
  // The places with least freedom go first, and the others keep clear of them.
  for (const offer of offers.toSorted((a, b) => freedomOf(a) - freedomOf(b))) {
    const { move, choices, kind, moved = [] } = offer;
    const piece = pieceFor(offer, layout.pieces, taken);
    const steered = kind === 'side' || (kind === 'end' && piece !== choices[0]);
    taken.push(piece);
    places[offers.indexOf(offer)] = {
      ...laidTile(piece),
      move: steered ? { ...move, suffix: suffixOf(piece.attachment) } : move,
      moved,
    };
  }
  return places;
}
