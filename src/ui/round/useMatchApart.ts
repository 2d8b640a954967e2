import { useEffect, useState } from 'react';
import type { Scene } from '../../scene/scene';
import type { SavedMatch } from '../../storage/entry';
import { useApp, useScene } from '../services/app';
import type { Mode } from './mode';

/** Puts a match that is not among the stored ones on the table, for as long as the component is shown. */
export function useMatchApart(begin: () => [SavedMatch, Mode]): Scene | null {
  const { session } = useApp();
  const [[saved, mode]] = useState(begin);
  useEffect(() => {
    session.openApart(saved, mode);
    return session.closeMatch;
  }, [session, saved, mode]);
  return useScene((scene) => (scene?.saved.id === saved.id ? scene : null));
}
