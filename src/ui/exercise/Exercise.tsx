import { ArrowLeft, ScrollText } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { isPlacement, type Placement, type Round, type Tile } from '../../engine';
import type { Line } from '../../puzzles/best-move/lines';
import { turnsSincePlayer } from '../../scene/news';
import { Table } from '../board/Table';
import { useFocusKeeper } from '../board/useFocusKeeper';
import { useLayout } from '../board/useLayout';
import { usePicking } from '../board/usePicking';
import { IconButton } from '../kit/controls';
import { playersOf } from '../players/players';
import { Bars, Frame } from '../round/Frame';
import { PLAIN_MATCH, type Mode } from '../round/mode';
import { describeMoves, openNumbers } from '../round/words';
import { useApp, useMessages } from '../services/app';
import { useCommands } from '../services/keys';
import { useDoubleTapGuard } from '../services/useDoubleTapGuard';
import { KnownFacts } from './KnownFacts';
import { Question } from './Question';
import type { Ending, Ruling, Task } from './task';
import { usePlayback } from './usePlayback';
import { Verdict } from './Verdict';
import styles from './exercise.module.css';

export interface ExerciseProps {
  /** For another task, give the component another key. */
  readonly task: Task;
  readonly title: string;
  readonly subtitle: string;
  readonly nextLabel: string;
  /** Each wrong move, each time that the answer is shown, and the move that meets the goal. */
  readonly onResult: (result: 'missed' | 'shown' | 'met') => void;
  readonly onNext: () => void;
  readonly onBack: () => void;
}

/** What is being played on the table, and the position at which the player last chose. */
type Stage = (Ruling | ({ readonly kind: 'shown' } & Ending)) & { readonly choice: Round };

/** A suggested place would look like the answer. */
const EXERCISE: Mode = { ...PLAIN_MATCH, look: 'exercise', suggests: false, hasHints: false, hasSheets: false };

const askingAt = (choice: Round): Stage => ({ kind: 'on', line: [choice], choice });

/** Sounds and speaks each move of a line as it comes. */
function useMoveNews(line: Line, round: Round, isMove: boolean, isWin: boolean): void {
  const t = useMessages();
  const { speech, sound } = useApp();
  const tell = useEffectEvent(() => {
    const last = round.history.at(-1);
    if (!isMove || !last) return;
    sound.play(isWin ? 'win' : isPlacement(last.move) ? 'clack' : 'knock');
    speech.speak(...describeMoves(t, playersOf(t, round.rules, []), round, -1));
  });
  useEffect(() => tell(), [line, round]);
}

/** A whole screen on which the player plays a position out. A wrong move is played out too, and then taken back. */
export function Exercise({ task, title, subtitle, nextLabel, onResult, onNext, onBack }: ExerciseProps): ReactElement {
  const t = useMessages();
  const { speech } = useApp();
  const [stage, setStage] = useState(() => askingAt(task.position));
  const [showsFacts, setShowsFacts] = useState(false);
  const playback = usePlayback(stage.line);
  const { round } = playback;
  const players = playersOf(t, round.rules, []);
  const layout = useLayout(round);
  const isAsking = stage.kind === 'on' && playback.isAtEnd;
  // The replies to a right move are watched from the player's seat, with the other hands still hidden.
  const ending = stage.kind === 'on' || (stage.kind === 'met' && !playback.isAtEnd) ? null : stage;

  function play(move: Placement): void {
    if (!isAsking) return;
    const ruling = task.judge(round, move);
    if (ruling.kind !== 'on') onResult(ruling.kind);
    setStage({ ...ruling, choice: round });
  }

  function showAnswer(): void {
    onResult('shown');
    setStage({ kind: 'shown', ...task.answer(stage.choice), choice: stage.choice });
  }

  const sayWhyNot = (tile: Tile): void => speech.speak(t.game.prompt.misfit(tile, openNumbers(round)));
  const picking = usePicking(round, layout, play, sayWhyNot, EXERCISE);
  useDoubleTapGuard();
  useMoveNews(stage.line, round, round !== stage.choice, ending?.kind === 'met');
  useFocusKeeper([ending?.kind, isAsking && round.history.length, picking.picked].join());
  useCommands({
    rules: () => setShowsFacts(true),
    ends: () => speech.speak(t.game.table.openNumbers(openNumbers(round))),
    last: () => speech.speak(...describeMoves(t, players, round, -round.rules.players)),
  });

  return (
    <Frame rules={round.rules} stage={ending ? 'summary' : 'play'} look={EXERCISE.look}>
      <Bars
        start={
          <>
            <IconButton icon={ArrowLeft} label={t.app.back} data-action="back" onClick={onBack} />
            <div className={styles.title}>
              <h1>{title}</h1>
              <span>{subtitle}</span>
            </div>
          </>
        }
        end={<IconButton icon={ScrollText} label={t.exercise.clues.title} onClick={() => setShowsFacts(true)} />}
      />
      <Table
        layout={layout}
        places={isAsking ? picking.places : undefined}
        lit={picking.lit}
        showEnds={!round.result}
        news={ending ? undefined : { rules: round.rules, turns: turnsSincePlayer(round) }}
        end={round.result?.end}
        originOf={picking.originOf}
        onPress={picking.press}
      />
      {ending ? (
        <Verdict
          key={ending.kind}
          {...ending}
          goal={task.goal}
          playback={playback}
          players={players}
          nextLabel={nextLabel}
          onRetry={() => setStage(askingAt(stage.choice))}
          onAnswer={showAnswer}
          onNext={onNext}
        />
      ) : (
        <Question task={task} round={round} isAsking={isAsking} players={players} picking={picking} />
      )}
      {showsFacts && (
        <KnownFacts
          round={ending ? stage.choice : round}
          goal={task.goal}
          players={players}
          onClose={() => setShowsFacts(false)}
        />
      )}
    </Frame>
  );
}
