import { CircleCheck, Lightbulb, OctagonX, Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { classes } from '../../kit/classes';
import { Sentence } from '../../kit/Sentence';
import { useMessages } from '../../services/app';
import { RulePicture } from './RulePicture';
import type { Turned } from './turn';
import type { Play } from './usePlay';
import { pointedInWords, promptOf } from './words';
import styles from './trail.module.css';

interface PromptProps extends Pick<Turned, 'toOwn'> {
  readonly play: Play;
  readonly opening: string;
  readonly hinted: boolean;
  /** What more there is to say once it is solved. */
  readonly milestone: string | null;
}

function Solved({ hinted, milestone }: Pick<PromptProps, 'hinted' | 'milestone'>): ReactElement {
  const { prompt } = useMessages().trails;
  return (
    <div className={classes(styles.prompt, styles.won)} data-outcome="won">
      {hinted ? <CircleCheck /> : <Star className={styles.star} />}
      <p>
        <b>{hinted ? prompt.solved : prompt.unaided}</b> {milestone && <span>{milestone}</span>}
      </p>
    </div>
  );
}

function Unsolved({ play, opening, toOwn }: PromptProps): ReactElement {
  const words = useMessages().trails;
  const { note, position } = play;
  const hint = note?.kind === 'hint' ? note.hint : undefined;
  const isStuck = !note && position.stuck !== null;
  return (
    <div
      className={classes(styles.prompt, hint && styles.hinting, (isStuck || note?.kind === 'fault') && styles.trouble)}
      data-reason={hint?.code}
      data-hint={hint?.code === 'move' ? `${hint.step.tile}@${toOwn(hint.step.to).join()}` : hint && ''}
      data-fault={note?.kind === 'fault' ? note.fault.code : undefined}
      data-stuck={position.stuck?.code}
    >
      {hint && <Lightbulb />}
      {isStuck && <OctagonX />}
      {note?.kind === 'fault' && <RulePicture code={note.fault.code} />}
      <p>
        <Sentence>{promptOf(words, play, opening)}</Sentence>{' '}
        <span className="spoken">{pointedInWords(words, play)}</span>
      </p>
    </div>
  );
}

/** The one line of text beside the table, which a screen reader says whenever it changes. */
export function Prompt(props: PromptProps): ReactElement {
  return (
    <div className={styles.say} role="status">
      {props.play.position.isSolved ? <Solved {...props} /> : <Unsolved {...props} />}
    </div>
  );
}
