import { useState } from 'react';
import { at, isPlacement, rewind, seatView, type Round } from '../../../engine';
import { describeWhy, sentences } from '../../coach/words';
import type { Players } from '../../players/players';
import { useApp, useMessages, useSpeak } from '../../services/app';

export interface WhyAsked {
  /** Null until it is asked. */
  readonly text: string | null;
  readonly ask: () => Promise<void>;
}

/** Why a bot made the move at this place in the round's history, from what its seat could see. */
export function useWhy(round: Round, players: Players, index: number): WhyAsked {
  const t = useMessages();
  const { coach } = useApp();
  const speak = useSpeak();
  const [texts, setTexts] = useState<Readonly<Record<number, string>>>({});
  const note = (text: string): void => setTexts((known) => ({ ...known, [index]: text }));

  async function answer(): Promise<string> {
    const { seat, move } = at(round.history, index);
    const from = t.coach.why.from(players.seat(seat).name);
    if (!isPlacement(move)) return sentences(from, t.coach.why.noFit);
    const why = await coach.askWhy(seatView(rewind(round, index)), move);
    return why ? sentences(from, describeWhy({ t, players, rules: round.rules }, why)) : t.coach.hint.failed;
  }

  async function ask(): Promise<void> {
    note(t.game.thinking);
    const text = await answer();
    note(text);
    speak(text);
  }

  return { text: texts[index] ?? null, ask };
}
