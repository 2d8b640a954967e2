import type { ReactElement } from 'react';
import { at, type Round } from '../../engine';
import { cluesOf } from '../../puzzles/best-move/clues';
import { TileRow } from '../coach/TileRow';
import { Dialog } from '../kit/Dialog';
import { Paragraph, Sentence } from '../kit/Sentence';
import type { Players } from '../players/players';
import { RulesRecall } from '../round/RulesRecall';
import { describeMoves } from '../round/words';
import { useMessages } from '../services/app';
import styles from './exercise.module.css';

interface KnownFactsProps {
  readonly round: Round;
  readonly goal: string;
  readonly players: Players;
  readonly onClose: () => void;
}

/** What each seat may hold, the moves so far and the rules in force. */
export function KnownFacts({ round, goal, players, onClose }: KnownFactsProps): ReactElement {
  const t = useMessages();
  const words = t.exercise.clues;
  const { others, notDealt } = cluesOf(round);
  return (
    <Dialog title={words.title} onClose={onClose}>
      <Paragraph className={styles.goal}>{goal}</Paragraph>
      {others.map(({ seat, count, mayHold }) => (
        <p key={seat} className={styles.holding}>
          <span>{(mayHold.length > count ? words.holdsSome : words.holds)(players.seat(seat).name, count)}</span>
          <TileRow tiles={mayHold} label={t.f.and(mayHold)} />
        </p>
      ))}
      {notDealt.length > 0 && !round.rules.openHands && (
        <Paragraph className="soft">{words.notDealt(notDealt, at(round.chain, 0).tile)}</Paragraph>
      )}
      <details>
        <summary>{t.game.log.title}</summary>
        <ol>
          {describeMoves(t, players, round).map((sentence, index) => (
            <li key={index}>
              <Sentence>{sentence}</Sentence>
            </li>
          ))}
        </ol>
      </details>
      <details>
        <summary>{t.game.rulesInForce}</summary>
        <RulesRecall rules={round.rules} players={players} />
      </details>
    </Dialog>
  );
}
