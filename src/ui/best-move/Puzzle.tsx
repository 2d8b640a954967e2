import { ArrowLeft, ScrollText } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { applyMove, at, type Placement, type Round, type Tile } from '../../engine';
import { idOf, lineFrom, lossOf, positionOf, PUZZLES } from '../../puzzles/best-move';
import { recordAnswer, useProgress } from '../../store/preferences';
import { useFocusKeeper } from '../table/useFocusKeeper';
import { usePicking } from '../table/usePicking';
import { describeMoves, openNumbers } from '../table/words';
import { classes } from '../parts/classes';
import { IconButton } from '../parts/controls';
import { useTitle } from '../parts/hooks';
import { useCommands } from '../parts/keys';
import { useAllMessages } from '../parts/all-messages';
import { goBack, replaceWith } from '../parts/navigation';
import { gameName, playersOf } from '../parts/players';
import { useServices } from '../parts/services';
import { Table } from '../table/Table';
import { useLayout } from '../table/useLayout';
import { LIST_PATH, nextPath } from './course';
import { KnownFacts } from './KnownFacts';
import { Question } from './Question';
import { Solution, Wrong } from './Verdict';
import '../play/game.css';
import '../play/summary.css';
import './puzzle.css';

type Stage =
  | { readonly kind: 'asking' }
  | { readonly kind: 'wrong'; readonly move: Placement; readonly round: Round }
  | { readonly kind: 'solution'; readonly found: boolean; readonly line: readonly Round[]; readonly step: number };

function roundAt(stage: Stage, position: Round): Round {
  if (stage.kind === 'asking') return position;
  return stage.kind === 'wrong' ? stage.round : at(stage.line, stage.step);
}

/** One puzzle, from the question to the line played out. */
export function Puzzle({ index, title }: { index: number; title: string }): ReactElement {
  const t = useAllMessages();
  const { speech, sound } = useServices();
  const puzzle = at(PUZZLES, index);
  const position = useMemo(() => positionOf(puzzle), [puzzle]);
  const [stage, setStage] = useState<Stage>({ kind: 'asking' });
  const [firstTry, setFirstTry] = useState(true);
  const [showsFacts, setShowsFacts] = useState(false);
  const players = playersOf(t, position.rules, []);
  const round = roundAt(stage, position);
  const layout = useLayout(round);

  function answer(move: Placement): void {
    const right = lossOf(puzzle, move) === 0;
    recordAnswer('bestMove', idOf(puzzle), { right, firstTry });
    setFirstTry(false);
    sound.play(right ? 'win' : 'clack');
    if (right) setStage({ kind: 'solution', found: true, line: lineFrom(puzzle, move), step: 0 });
    else setStage({ kind: 'wrong', move, round: applyMove(position, move) });
  }

  const sayWhyNot = (tile: Tile): void => speech.speak(t.game.prompt.misfit(tile, openNumbers(round)));
  const picking = usePicking(round, layout, answer, sayWhyNot, { suggests: false });
  useTitle(`${title} · ${t.bestMove.title} · ${t.app.name}`);
  useFocusKeeper([stage.kind, picking.picked].join());
  useCommands({
    rules: () => setShowsFacts(true),
    ends: () => speech.speak(t.game.table.openNumbers(openNumbers(round))),
    last: () => speech.speak(...describeMoves(t, players, round, -round.rules.players)),
  });

  const game = puzzle.table === 'all-fives-2v2' ? t.bestMove.fivesInTeams : gameName(t, position.rules);
  return (
    <main className={classes('game best-move', stage.kind === 'asking' ? 'at-play' : 'at-summary')}>
      <div className="bar start">
        <IconButton icon={ArrowLeft} label={t.app.back} data-action="back" onClick={() => goBack(LIST_PATH)} />
        <div className="best-title">
          <h1>{title}</h1>
          <span>{`${game} · ${t.bestMove.grades[puzzle.grade]}`}</span>
        </div>
      </div>
      <div className="bar end">
        <IconButton icon={ScrollText} label={t.bestMove.clues.title} onClick={() => setShowsFacts(true)} />
      </div>
      <Table
        layout={layout}
        places={picking.places}
        lit={picking.lit}
        showEnds={!round.result}
        originOf={picking.originOf}
        onPress={picking.press}
      />
      {stage.kind === 'asking' && <Question theme={puzzle.theme} round={round} players={players} picking={picking} />}
      {stage.kind === 'wrong' && (
        <Wrong
          puzzle={puzzle}
          move={stage.move}
          onRetry={() => setStage({ kind: 'asking' })}
          onReveal={() => setStage({ kind: 'solution', found: false, line: lineFrom(puzzle), step: 0 })}
        />
      )}
      {stage.kind === 'solution' && (
        <Solution
          puzzle={puzzle}
          players={players}
          {...stage}
          onStep={(step) => setStage({ ...stage, step })}
          onNext={() => replaceWith(nextPath(useProgress.getState().bestMove.solved, index))}
        />
      )}
      {showsFacts && <KnownFacts round={position} players={players} onClose={() => setShowsFacts(false)} />}
    </main>
  );
}
