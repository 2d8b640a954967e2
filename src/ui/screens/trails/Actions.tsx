import { ArrowRight, Eraser, Eye, Lightbulb, RotateCcw, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../kit/controls';
import { useMessages } from '../../services/app';
import type { Play } from './usePlay';
import styles from './trail.module.css';

/** The way on from a solved trail. */
export interface Onward {
  readonly label: string;
  readonly go: () => void;
}

function HintButton({ play: { note, nextHint, hint } }: { play: Play }): ReactElement {
  const { actions } = useMessages().trails;
  const shown = note?.kind === 'hint' ? note.hint.code : null;
  const [icon, label] =
    shown === 'gone-wrong'
      ? [Eraser, actions.fix]
      : nextHint?.code === 'move'
        ? [Eye, actions.show]
        : [Lightbulb, shown && nextHint ? actions.more : actions.hint];
  return (
    <Button icon={icon} primary={shown === 'gone-wrong'} data-action="hint" onClick={hint}>
      {label}
    </Button>
  );
}

export function Actions({ play, onward, onAgain }: { play: Play; onward: Onward; onAgain: () => void }): ReactElement {
  const { actions } = useMessages().trails;
  const { laid, stuck, isSolved } = play.position;
  const count = laid.length - 1;
  return isSolved ? (
    <div key="solved" className={styles.actions}>
      <Button icon={RotateCcw} onPress={onAgain}>
        {actions.again}
      </Button>
      <Button primary icon={ArrowRight} data-action="continue" onPress={onward.go}>
        {onward.label}
      </Button>
    </div>
  ) : (
    <div className={styles.actions}>
      <Button icon={RotateCcw} data-action="restart" disabled={count === 0} onClick={() => play.backTo(0)}>
        {actions.restart}
      </Button>
      <Button
        icon={Undo2}
        data-action="undo"
        primary={stuck !== null && play.note?.kind !== 'hint'}
        disabled={count === 0}
        onClick={() => play.backTo(count - 1)}
      >
        {actions.undo}
      </Button>
      <HintButton play={play} />
    </div>
  );
}
