import { ArrowDownToLine, Hand as Knock, Lock } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { countOfEnds, pileIsOpen, sum, type Move, type Round } from '../../engine';
import { DominoBack, PipFace } from '../board/Domino';
import { classes } from '../kit/classes';
import { Button } from '../kit/controls';
import { Paragraph, Sentence } from '../kit/Sentence';
import { useApp, useMessages } from '../services/app';
import { describePile, isPlayedOut, openNumbers } from './words';
import styles from './status.module.css';

interface GlanceProps {
  readonly round: Round;
  readonly onPile?: () => void;
  readonly children?: ReactNode;
}

/** The pile, the open numbers, and whatever the game counts as it goes. */
export function Glance({ round, onPile, children }: GlanceProps): ReactElement {
  const t = useMessages();
  const { taps, anchors } = useApp();
  const { rules, pile, chain, carried } = round;
  const open = openNumbers(round);
  const counts = countOfEnds(round);
  const { table } = t.game;
  return (
    <div className={styles.glance} data-part="glance">
      {round.deal.pile.length > 0 && (
        // The button below draws too, and serves the keys.
        <span role="presentation" onClick={onPile && taps.once(onPile)}>
          <span
            className={classes(styles.pile, pile.length === 0 && styles.empty)}
            dir="ltr"
            data-part="pile"
            data-wanted={onPile && true}
            role="img"
            aria-label={describePile(t, round)}
          >
            <DominoBack ref={anchors.ref('pile')} />
            <DominoBack />
            <DominoBack />
            <b>{t.f.number(pile.length)}</b>
            {pile.length > 0 && !pileIsOpen(round) && <Lock size={14} />}
          </span>
        </span>
      )}
      {open.length > 0 && (
        <span className={styles.openNumbers} data-part="open-numbers" role="img" aria-label={table.openNumbers(open)}>
          <span className={styles.openLabel} data-part="open-label">
            {table.open}
          </span>
          {open.map((pip) => (
            <PipFace key={pip} pip={pip} />
          ))}
        </span>
      )}
      {counts && chain.length > 0 && <b className="tag">{table.count(counts, sum(counts))}</b>}
      {carried > 0 && <b className="tag">{table.aside(carried)}</b>}
      {isPlayedOut(round) && <b className="tag">{table.playedOut(rules.target)}</b>}
      {children}
    </div>
  );
}

interface PromptProps {
  readonly text: string;
  /** A draw or a pass that is the player's move now. The text is then its button. */
  readonly wait?: Move | null;
  readonly isOnTurn: boolean;
  readonly onWait?: () => void;
}

export function Prompt({ text, wait, isOnTurn, onWait }: PromptProps): ReactElement {
  const { taps } = useApp();
  return (
    <div className={classes(styles.prompt, isOnTurn && styles.onTurn)} data-part="prompt">
      {wait && onWait ? (
        <Button
          primary
          icon={wait.kind === 'draw' ? ArrowDownToLine : Knock}
          data-move={wait.kind}
          {...taps.quick(taps.once(onWait))}
        >
          <Sentence>{text}</Sentence>
        </Button>
      ) : (
        <Paragraph>{text}</Paragraph>
      )}
    </div>
  );
}
