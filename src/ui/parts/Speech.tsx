import type { ReactElement } from 'react';
import { create } from 'zustand';

/** Older lines are dropped, which a screen reader does not announce. */
const LINES_KEPT = 12;

const useSpeech = create<{ lines: readonly { id: number; text: string }[] }>(() => ({ lines: [] }));

let nextId = 0;

/** Has a screen reader say each text once. */
export function speak(...texts: readonly string[]): void {
  const added = texts.map((text) => ({ id: nextId++, text }));
  useSpeech.setState(({ lines }) => ({ lines: [...lines.slice(-LINES_KEPT), ...added] }));
}

export const forgetSpeech = (): void => useSpeech.setState({ lines: [] });

/** The page's one live log. It is always there, since a region that arrives with its text is not read. */
export function Speech(): ReactElement {
  const lines = useSpeech((speech) => speech.lines);
  return (
    <div className="spoken" role="log" aria-live="polite" aria-relevant="additions">
      {lines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
