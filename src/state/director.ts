import { createStore, type StoreApi } from 'zustand';
import { shallow } from 'zustand/shallow';
import { BEATS, type Beat } from '../scene/beats';
import { finalWinners, sceneOf, type Scene } from '../scene/scene';
import type { SavedMatch } from '../storage/entry';
import type { Clock } from './clock';
import type { State } from './state';

/** Decides which beat of the open match is showing. No rule waits for it: the match itself is always up to date. */
export interface Director {
  /** Null while no match is open. */
  readonly scene: StoreApi<Scene | null>;
  /** Cuts short what is playing. */
  readonly skip: () => void;
  /** Leaves the rules recall or a round's summary. */
  readonly goOn: () => void;
}

/** The clock is asked for at each beat, since a player may turn motion off at any time. */
export function createDirector({ session, preferences }: State, clock: () => Clock): Director {
  const scene = createStore<Scene | null>(() => null);
  let callOff: (() => void) | undefined;

  function draw(beat: Beat | undefined): void {
    const { saved, conduct } = session.sessionStore.getState();
    if (!saved || !beat) return scene.setState(null, true);
    const next = sceneOf(saved, beat, { ...conduct, reactions: preferences.settingsStore.getState().reactions });
    // Most moves score nothing, and what shows only the scores is then not drawn again.
    const scores = scene.getState()?.scores;
    scene.setState(scores && shallow(scores, next.scores) ? { ...next, scores } : next, true);
  }

  function begin(beat: Beat | undefined): void {
    callOff?.();
    draw(beat);
    const passes = beat && BEATS[beat].passes;
    if (passes) callOff = clock().after(passes.ms, () => begin(passes.next));
  }

  const isOver = ({ match }: SavedMatch): boolean =>
    finalWinners(match, session.sessionStore.getState().conduct.isOneRound) !== null;

  /** An ending is played only if it comes about on the screen. One that was there from the start is just shown. */
  function follow(saved: SavedMatch): void {
    const round = saved.match.rounds.at(-1);
    const shown = scene.getState();
    if (!round?.result) begin(round ? 'play' : 'recall');
    else if (shown?.saved.id !== saved.id || shown.round?.index !== round.index)
      begin(isOver(saved) ? 'standings' : 'summary');
    else if (shown.round.result) draw(shown.beat);
    else begin('landing');
  }

  session.sessionStore.subscribe(({ saved }) => (saved ? follow(saved) : begin(undefined)));
  preferences.settingsStore.subscribe(
    (now, before) => now.reactions !== before.reactions && draw(scene.getState()?.beat),
  );

  return {
    scene,
    skip() {
      const shown = scene.getState();
      const passes = shown && BEATS[shown.beat].passes;
      if (passes) begin(passes.skip);
    },
    goOn() {
      const shown = scene.getState();
      if (shown?.stage === 'summary' && isOver(shown.saved)) begin('cheering');
      else session.deal();
    },
  };
}
