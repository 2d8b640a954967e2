import { EyeOff, Tally5, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { deduce } from '../../bots/deductions';
import { HUMAN, seatView, type Round } from '../../engine';
import { canTakeBack } from '../../state/session';
import { Button } from '../kit/controls';
import { useApp, useMessages, useSettings } from '../services/app';
import { Fold } from './Fold';
import { TileRow } from './TileRow';
import styles from './coach.module.css';

interface HelpProps {
  readonly round: Round;
  readonly isAssisted: boolean;
  readonly onClose: () => void;
}

/** Help in a round that is being played. */
export function Help({ round, isAssisted, onClose }: HelpProps): ReactElement {
  const t = useMessages();
  const { preferences, session } = useApp();
  const { hint: words, tracker } = t.coach;
  const showsTracker = useSettings((settings) => settings.tracker);
  const { unseen } = deduce(seatView(round, HUMAN));

  function toggleTracker(): void {
    preferences.changeSettings({ tracker: !showsTracker });
    onClose();
  }

  function undo(): void {
    session.takeBack();
    onClose();
  }

  return (
    <div className={styles.section} data-part="coach-section">
      <div className="row fill">
        <Button primary icon={Tally5} onClick={toggleTracker}>
          {showsTracker ? tracker.hide : tracker.title}
        </Button>
        <Button icon={Undo2} disabled={!canTakeBack(round)} onClick={undo}>
          {words.takeBack}
        </Button>
      </div>
      <p className="soft">{isAssisted ? words.marked : words.marks}</p>
      {unseen.length > 0 && !round.rules.openHands && (
        <Fold icon={EyeOff} title={tracker.unseen(unseen.length)}>
          <TileRow tiles={unseen} label={t.f.and(unseen)} />
        </Fold>
      )}
    </div>
  );
}
