import { useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useApp } from '../services/app';

/**
 * Where a screen reader hears what is spoken. The page's log is always there, since a region that arrives with its text
 * is not read. A modal dialog makes that one inert, so it has its own, which holds only what is said while it is open.
 */
export function LiveLog({ inDialog = false }: { inDialog?: boolean }): ReactElement {
  const { lines, nextId } = useStore(useApp().speech.log);
  const [firstId] = useState(inDialog ? nextId : 0);
  return (
    <div className="spoken" role={inDialog ? undefined : 'log'} aria-live="polite" aria-relevant="additions">
      {lines.map(({ id, text }) => id >= firstId && <p key={id}>{text}</p>)}
    </div>
  );
}
