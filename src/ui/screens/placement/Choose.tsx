import { Check } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { boundsOf } from '../../../layout/geometry';
import { areCrowded, endsFor, isRight, judge, solutionOf, type ChoosePuzzle } from '../../../puzzles/placement';
import { OpenEndRings } from '../../diagram/Annotations';
import { positionInWords, reasonFor } from '../../diagram/words';
import { classes } from '../../kit/classes';
import { Sentence } from '../../kit/Sentence';
import { useMessages, useSpeak } from '../../services/app';
import { Badge, GhostsApart, GhostsTogether, SolutionBadge, tintOf, type Ghost } from './Ghosts';
import { PuzzleFrame } from './PuzzleFrame';
import type { Attempt } from './useAttempt';
import styles from './puzzle.module.css';

/** The marked numbers. An empty list says that none is right, and null that nothing is marked yet. */
type Marked = readonly number[] | null;

function toggled(marked: Marked, number: number): Marked {
  const changed = marked?.includes(number) ? marked.filter((other) => other !== number) : [...(marked ?? []), number];
  return changed.length > 0 ? changed : null;
}

/** Numbered ghosts: mark all that are right. */
export function Choose({ puzzle, attempt }: { puzzle: ChoosePuzzle; attempt: Attempt }): ReactElement {
  const t = useMessages();
  const speak = useSpeak();
  const { ask, actions, outcome, spoken } = t.placement;
  const { table, choices } = puzzle;
  const { phase } = attempt;
  const [marked, setMarked] = useState<Marked>(null);
  const [isNudged, setNudged] = useState(false);
  const solution = useMemo(() => solutionOf(puzzle), [puzzle]);

  // A new try begins with nothing marked, since a tick left over from the last one would spoil it unseen.
  const [seenPhase, setSeenPhase] = useState(phase);
  if (phase !== seenPhase) {
    setSeenPhase(phase);
    if (phase === 'asking') setMarked(null);
  }

  const isAnswered = phase !== 'asking';
  const ghosts = choices.map((position, index): Ghost => ({
    number: index + 1,
    position,
    marked: marked?.includes(index + 1) ?? false,
    verdict: isAnswered ? judge(table, position) : null,
  }));
  const rights = ghosts.filter(({ position }) => isRight(table, position)).map(({ number }) => number);
  const addsSolution = (phase === 'right' || phase === 'shown') && rights.length === 0;
  const origin = boundsOf([...table, ...choices, solution]);
  const solutionReason = reasonFor(t, judge(table, solution));
  const solutionWords = positionInWords(t, table, solution, origin);
  const verdictOn = (number: number): string => (rights.includes(number) ? outcome.isRight : outcome.isWrong)(number);

  function mark(changed: Marked): void {
    if (phase !== 'asking') return;
    setMarked(changed);
    setNudged(false);
  }

  function check(): void {
    setNudged(!marked);
    if (!marked) return;
    attempt.answer(marked.length === rights.length && rights.every((number) => marked.includes(number)));
    speak(...ghosts.map(({ number, position }) => `${verdictOn(number)} ${reasonFor(t, judge(table, position))}`));
  }

  const summary = rights.length > 0 ? outcome.rightOnes(rights) : outcome.noneRight;
  const answer = addsSolution ? outcome.goesHere : summary;
  const isPartlyRight = marked?.length && marked.every((number) => rights.includes(number));
  const note = {
    asking: isNudged ? ask.markFirst : null,
    wrong: isPartlyRight ? `${summary} ${outcome.markAll}` : summary,
    right: answer,
    shown: answer,
  }[phase];

  const numbers = (
    <fieldset className={classes('choices', styles.numbers)} aria-label={spoken.positions}>
      {ghosts.map((ghost) => (
        <label key={ghost.number} className="choice" style={tintOf(ghost.number)}>
          <input
            type="checkbox"
            aria-label={spoken.position(ghost.number, positionInWords(t, table, ghost.position, origin))}
            checked={ghost.marked}
            onChange={() => mark(toggled(marked, ghost.number))}
          />
          <Badge {...ghost} />
          <Check className={styles.tick} size={14} strokeWidth={4} />
        </label>
      ))}
      <label className="choice">
        <input
          type="checkbox"
          checked={marked?.length === 0}
          onChange={({ target }) => mark(target.checked ? [] : null)}
        />
        <span>{actions.none}</span>
        <Check className={styles.tick} size={14} strokeWidth={4} />
      </label>
    </fieldset>
  );

  const reasons = (
    <ul className={styles.reasons}>
      {ghosts.map((ghost) => (
        <li key={ghost.number}>
          <Badge {...ghost} />
          <span className="spoken">{`${verdictOn(ghost.number)} `}</span>
          {ghost.verdict && <Sentence>{reasonFor(t, ghost.verdict)}</Sentence>}
        </li>
      ))}
      {addsSolution && (
        <li>
          <SolutionBadge />
          <span>{solutionReason}</span>
          <span className="spoken">{` ${solutionWords}`}</span>
        </li>
      )}
    </ul>
  );

  const shared = {
    table,
    ghosts,
    hints: attempt.hinted && phase === 'asking' && <OpenEndRings ends={endsFor(table, puzzle.tile)} />,
    onToggle: (number: number) => mark(toggled(marked, number)),
  };
  const panel = isAnswered ? reasons : numbers;

  return (
    <PuzzleFrame puzzle={puzzle} attempt={attempt} note={note} origin={origin} onCheck={check} panel={panel}>
      {addsSolution || areCrowded(choices) ? (
        <GhostsApart {...shared} solution={addsSolution ? solution : null} />
      ) : (
        <GhostsTogether {...shared} />
      )}
    </PuzzleFrame>
  );
}
