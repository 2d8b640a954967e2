import { useState } from 'react';
import { rulesOf, type Level } from '../../../engine';
import type { Settings } from '../../../storage/settings';
import { useApp, useSettings } from '../../services/app';
import type { Choosing } from './draft';

interface Draft extends Choosing {
  readonly levels: readonly Level[];
  readonly name: string;
  /** A target that the player chose here, rather than one that came with a game. */
  readonly ownTarget?: number;
}

/** A draft that was left unplayed, by the last match's setup at that time. */
const createDrafts = (): Map<Settings['setup'], Draft> => new Map();

/** The choices of the setup screen. They outlast a step back, until a match is begun. */
export function useDraft(): [Draft, (changes: Partial<Draft>) => void] {
  const { newMatches, part } = useApp();
  const drafts = part(createDrafts);
  const { setup, name } = useSettings();
  const { options, levels } = newMatches.lastSetup();
  const [draft, setDraft] = useState(() => drafts.get(setup) ?? { rules: rulesOf(options), levels, name });
  function edit(changes: Partial<Draft>): void {
    const edited = { ...draft, ...changes };
    drafts.set(setup, edited);
    setDraft(edited);
  }
  return [draft, edit];
}
