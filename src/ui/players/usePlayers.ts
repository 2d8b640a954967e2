import { useMemo } from 'react';
import { isWatched } from '../../progress/own-work';
import type { SavedMatch } from '../../storage/entry';
import { useMessages } from '../services/app';
import { playersOf, type Players } from './players';

export function usePlayers(saved: SavedMatch): Players {
  const t = useMessages();
  const [{ rules }, { names }, watches] = [saved.match, saved.details, isWatched(saved)];
  return useMemo(() => playersOf(t, rules, names, watches), [t, rules, names, watches]);
}
