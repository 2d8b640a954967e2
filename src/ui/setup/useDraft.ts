import { useState } from 'react';
import { rulesOf, type Level, type Rules } from '../../engine';
import { lastSetup } from '../../store/new-match';
import { useSettings, type Settings } from '../../store/preferences';
import { useServices } from '../parts/services';

interface Draft {
  readonly rules: Rules;
  readonly levels: readonly Level[];
  readonly name: string;
  /** A target that the player chose here, rather than one that came with a game. */
  readonly ownTarget?: number;
}

/** What was left unplayed, and the last match's setup at that time. */
interface Left {
  readonly draft: Draft;
  readonly after: Settings['setup'];
}

const MEMORY_KEY = 'setup-draft';

function firstDraft(left: Left | undefined): Draft {
  const { setup, name } = useSettings.getState();
  if (left && left.after === setup) return left.draft;
  const { options, levels } = lastSetup();
  return { rules: rulesOf(options), levels, name };
}

/** The choices of the setup screen. They outlast a step back, until a match is begun. */
export function useDraft(): [Draft, (changes: Partial<Draft>) => void] {
  const { memory } = useServices();
  const [draft, setDraft] = useState(() => firstDraft(memory.get(MEMORY_KEY) as Left | undefined));
  function edit(changes: Partial<Draft>): void {
    const edited = { ...draft, ...changes };
    memory.set(MEMORY_KEY, { draft: edited, after: useSettings.getState().setup } satisfies Left);
    setDraft(edited);
  }
  return [draft, edit];
}
