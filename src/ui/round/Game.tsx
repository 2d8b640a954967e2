import type { ReactElement, ReactNode } from 'react';
import { BEATS } from '../../scene/beats';
import type { Scene } from '../../scene/scene';
import { CastContext } from '../players/cast';
import type { Players } from '../players/players';
import { useApp, useSettings } from '../services/app';
import { useKeys } from '../services/keys';
import { useListener } from '../services/useListener';
import { useTitle } from '../services/viewport';
import { Effects } from './Effects';
import { Frame } from './Frame';
import { ModeContext, type Mode } from './mode';
import { Play } from './Play';
import { useAnnouncements } from './useAnnouncements';

/** A tap or a key cuts short whatever is playing. */
function useSkipping(): void {
  const { director, taps } = useApp();
  function onPointerUp(event: PointerEvent): void {
    // The summary's button may come to lie under the finger.
    if (director.scene.getState()?.beat === 'landing') taps.note(event);
    director.skip();
  }
  useListener('pointerup', onPointerUp, true);
  useListener('keydown', director.skip, true);
}

interface GameProps {
  readonly scene: Scene;
  readonly mode: Mode;
  readonly title: string;
  readonly players: Players;
  /** What takes the place of the seats and the hand at every stage but play. */
  readonly panel: ReactNode;
  /** What stays open beside the table, with the tracker. */
  readonly beside?: ReactNode;
  /** Its bars. */
  readonly children?: ReactNode;
}

/** Draws a scene: of a match, of the guided round or of the day's deal. */
export function Game({ scene, mode, title, players, panel, beside, children }: GameProps): ReactElement {
  const { beat, stage, round, moment } = scene;
  const { tracker, colouredPips } = { ...useSettings(), ...mode.settings };
  useTitle(title);
  useAnnouncements(players, mode.notation);
  useSkipping();
  // The focus moves on to the next move, so Enter held down would play the whole match.
  useKeys((event) => event.key === 'Enter' && event.repeat && event.preventDefault());
  return (
    <ModeContext value={mode}>
      <CastContext value={scene.cast}>
        <Frame
          stage={stage}
          rules={scene.written.rules}
          data-dock={(stage === 'play' && (tracker ? 'tracker' : beside && 'sheet')) || undefined}
          look={mode.look}
          data-phase={scene.phase}
          data-playing={moment && BEATS[beat].passes ? beat : undefined}
          data-outcome={moment?.outcome}
          data-big={moment?.isBig || undefined}
          data-pips={colouredPips ? 'coloured' : undefined}
        >
          <h1 className="spoken">{title}</h1>
          {children}
          {round ? <Play key={round.index} {...{ scene, round, players, panel, beside }} /> : panel}
          {mode.Pointer && stage !== 'play' && <mode.Pointer key={`at ${stage}`} isSoon={stage === 'recall'} />}
          <Effects key={stage} scene={scene} />
        </Frame>
      </CastContext>
    </ModeContext>
  );
}
