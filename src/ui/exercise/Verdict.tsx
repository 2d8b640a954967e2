import { ArrowRight, ChevronLeft, ChevronRight, CircleCheck, Eye, RotateCcw } from 'lucide-react';
import { useEffect, type ReactElement } from 'react';
import { sortTiles, type Round } from '../../engine';
import { TileRow } from '../coach/TileRow';
import { Button, IconButton } from '../kit/controls';
import { Paragraph } from '../kit/Sentence';
import { Avatar } from '../players/Avatar';
import type { Players } from '../players/players';
import { Panel } from '../round/Panel';
import { describeMove } from '../round/words';
import { useMessages, useSpeak } from '../services/app';
import type { Ending } from './task';
import type { Playback } from './usePlayback';
import styles from './exercise.module.css';

function OpenHands({ round, players }: { round: Round; players: Players }): ReactElement {
  const t = useMessages();
  return (
    <div className={styles.hands}>
      {round.hands.map(sortTiles).map((hand, seat) => (
        <span key={seat} data-seat={seat}>
          <Avatar rules={round.rules} seat={seat} />
          <TileRow tiles={hand} label={`${players.seat(seat).name}: ${t.f.and(hand) || t.game.summary.noTiles}`} />
        </span>
      ))}
    </div>
  );
}

interface VerdictProps extends Ending {
  readonly kind: 'missed' | 'shown' | 'met';
  readonly goal: string;
  readonly playback: Playback;
  readonly players: Players;
  readonly nextLabel: string;
  readonly onRetry: () => void;
  readonly onAnswer: () => void;
  readonly onNext: () => void;
}

function Stepper({ line, playback, players }: Pick<VerdictProps, 'line' | 'playback' | 'players'>): ReactElement {
  const t = useMessages();
  const { round, step, goTo } = playback;
  // At either end a button only looks disabled, so that it keeps the focus.
  const stepTo = (to: number): object => ({ 'aria-disabled': !line[to], onClick: () => line[to] && goTo(to) });
  return (
    <div className={styles.stepper}>
      <IconButton icon={ChevronLeft} label={t.exercise.line.back} {...stepTo(step - 1)} />
      <Paragraph>{describeMove(t, players, round, round.history.length - 1)}</Paragraph>
      <IconButton icon={ChevronRight} label={t.exercise.line.forward} {...stepTo(step + 1)} />
    </div>
  );
}

/** The end of a try: the reason, and the line with all hands turned up. A miss repeats the goal that it fell short of. */
export function Verdict({ kind, line, text, goal, playback, players, nextLabel, ...on }: VerdictProps): ReactElement {
  const words = useMessages().exercise;
  const speak = useSpeak();
  const title = words.titles[kind];
  useEffect(() => speak(`${title} ${text}`), [speak, title, text]);

  const retry = { icon: RotateCcw, label: words.retry, act: on.onRetry };
  const next = { icon: ArrowRight, label: nextLabel, act: on.onNext };
  const answer = { icon: Eye, label: words.reveal, act: on.onAnswer };
  const [other, main] = ({ missed: [answer, retry], shown: [retry, next], met: [null, next] } as const)[kind];
  return (
    <Panel className={styles.verdict} aria-label={title} data-verdict={kind}>
      <h2>
        {kind === 'met' && <CircleCheck size={22} />}
        <span>{title}</span>
      </h2>
      {kind === 'missed' && <Paragraph className={styles.goal}>{goal}</Paragraph>}
      <Paragraph>{text}</Paragraph>
      <div className={styles.line} role="group" aria-label={words.line.label}>
        <OpenHands round={playback.round} players={players} />
        {kind !== 'met' && line.length > 1 && <Stepper line={line} playback={playback} players={players} />}
      </div>
      <div className={styles.actions}>
        {other && (
          <Button icon={other.icon} onPress={other.act}>
            {other.label}
          </Button>
        )}
        <Button primary icon={main.icon} data-focus onPress={main.act}>
          {main.label}
        </Button>
      </div>
    </Panel>
  );
}
