import { useEffect, useMemo } from 'react';
import type { Placement, Tile } from '../../engine';
import { placesFor, type Layout, type Place } from '../../layout';
import { useApp } from '../services/app';

type PlacesOf = (tile: Tile | null) => readonly Place[];

function placeFinder(layout: Layout, moves: readonly Placement[]): PlacesOf {
  const found = new Map<Tile | null, readonly Place[]>();
  return (tile) => {
    const own = moves.filter((move) => move.tile === tile);
    const places = found.get(tile) ?? (own.length > 0 ? placesFor(layout, own) : []);
    found.set(tile, places);
    return places;
  };
}

/** Where each tile can go. The places are found while the player thinks, so that a tap has only to show them. */
export function usePlaces(layout: Layout, moves: readonly Placement[]): PlacesOf {
  const { clock } = useApp();
  const placesOf = useMemo(() => placeFinder(layout, moves), [layout, moves]);
  useEffect(() => {
    for (const tile of new Set(moves.map((move) => move.tile))) clock.afterPaint(() => placesOf(tile));
  }, [clock, placesOf, moves]);
  return placesOf;
}
