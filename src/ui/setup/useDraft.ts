import { useState } from 'react';
import { rulesOf, type Level, type Rules } from '../../engine';
import { lastSetup } from '../../store/new-match';
import { useSettings, type Settings } from '../../store/preferences';

interface Draft {
  readonly rules: Rules;
  readonly levels: readonly Level[];
  readonly name: string;
  /** A target that the player chose here, rather than one that came with a game. */
  readonly ownTarget?: number;
}

/** What was left unplayed, and the last match's setup at that time. */
let left: { readonly draft: Draft; readonly after: Settings['setup'] } | undefined;

const keep = (draft: Draft): void => void (left = { draft, after: useSettings.getState().setup });

function firstDraft(): Draft {
  const { setup, name } = useSettings.getState();
  if (left && left.after === setup) return left.draft;
  const { options, levels } = lastSetup();
  return { rules: rulesOf(options), levels, name };
}

/** The choices of the setup screen. They outlast a step back, until a match is begun. */
export function useDraft(): [Draft, (changes: Partial<Draft>) => void] {
  const [draft, setDraft] = useState(firstDraft);
  function edit(changes: Partial<Draft>): void {
    const edited = { ...draft, ...changes };
    keep(edited);
    setDraft(edited);
  }
  return [draft, edit];
}
