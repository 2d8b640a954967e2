import { ArrowRight, Check, Eye, Lightbulb, RotateCcw, Route, Search, X } from 'lucide-react';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { high, low } from '../../../engine';
import type { Point } from '../../../layout/geometry';
import { trailPath } from '../../../progress/trails';
import { INTRO_IDS, rightPlaces, tileAt, type Puzzle } from '../../../puzzles/placement';
import { Domino } from '../../board/Domino';
import { tileInWords } from '../../diagram/words';
import { Button } from '../../kit/controls';
import { Paragraph } from '../../kit/Sentence';
import { useMessages } from '../../services/app';
import { replaceWith } from '../../services/navigation';
import { useDoubleTapGuard } from '../../services/useDoubleTapGuard';
import { pathTo } from './path-to';
import type { Attempt } from './useAttempt';
import styles from './puzzle.module.css';

interface FrameProps {
  readonly puzzle: Puzzle;
  readonly attempt: Attempt;
  /** Stands under the heading, in place of the instruction. */
  readonly note: string | null;
  /** Where spoken columns and rows count from. */
  readonly origin: Point;
  /** Left out where a press on the table is the answer. */
  readonly onCheck?: () => void;
  /** One more button, while the player is answering. */
  readonly tool?: ReactNode;
  readonly panel?: ReactNode;
  /** The table. */
  readonly children: ReactNode;
}

function answerHeading(puzzle: Puzzle): 'mistake' | 'answer' | 'shown' | 'shownOneWay' {
  if (puzzle.kind === 'spot') return 'mistake';
  if (puzzle.kind === 'choose') return 'answer';
  return rightPlaces(puzzle.table, puzzle.tile).length > 1 ? 'shownOneWay' : 'shown';
}

function Prompt({ puzzle, attempt, note }: Pick<FrameProps, 'puzzle' | 'attempt' | 'note'>): ReactElement {
  const { ask, outcome, hints } = useMessages().placement;
  const { phase, hinted, praise, entry } = attempt;
  const isSpot = puzzle.kind === 'spot';
  const heading = {
    asking: isSpot ? ask.which : ask.how,
    wrong: outcome.wrong,
    right: praise,
    shown: outcome[answerHeading(puzzle)],
  }[phase];

  return (
    <div className={styles.prompt} data-outcome={phase}>
      <span className={styles.subject}>
        {isSpot ? (
          <Search size={34} />
        ) : (
          <Domino first={high(puzzle.tile)} second={low(puzzle.tile)} upright={false} picture />
        )}
        {!isSpot && <span className="spoken">{ask.yourTile(puzzle.tile)}</span>}
      </span>
      <div role="status">
        <h2>
          {phase === 'right' && <Check size={22} strokeWidth={3} />}
          {phase === 'wrong' && <X size={22} strokeWidth={3} />}
          <span>{heading}</span>
        </h2>
        <Paragraph>{note ?? (hinted ? hints[entry.hint] : ask[puzzle.kind])}</Paragraph>
      </div>
    </div>
  );
}

function Actions({ attempt, onCheck, tool }: Pick<FrameProps, 'attempt' | 'onCheck' | 'tool'>): ReactElement {
  const { app, placement } = useMessages();
  const { actions } = placement;
  const { phase, hinted, entry } = attempt;
  const row = useRef<HTMLDivElement>(null);
  const isOver = phase === 'right' || phase === 'shown';

  // The control that had the focus may have gone with the phase.
  const seen = useRef({ phase, hinted });
  useEffect(() => {
    const isNew = seen.current.phase !== phase || seen.current.hinted !== hinted;
    seen.current = { phase, hinted };
    if (isNew && (isOver || document.activeElement === document.body)) {
      row.current?.querySelector<HTMLElement>('button:last-child')?.focus();
    }
  }, [phase, hinted, isOver]);

  const next = { icon: ArrowRight, label: actions.next, act: () => replaceWith(pathTo(entry.nextId)) };
  const again = { icon: RotateCcw, label: actions.again, act: attempt.retry };
  const check = onCheck && { icon: Check, label: actions.check, act: onCheck };
  const main = { asking: check, wrong: check && again, right: next, shown: next }[phase];

  return (
    <div className={styles.actions} ref={row}>
      {/* Three buttons fit a phone, and the tool keeps its spot. */}
      {!isOver && (phase === 'wrong' ? !tool : !hinted) && (
        <Button icon={Lightbulb} onPress={attempt.hint}>
          {actions.hint}
        </Button>
      )}
      {!isOver && (hinted || phase === 'wrong') && (
        <Button icon={Eye} onPress={attempt.show}>
          {actions.show}
        </Button>
      )}
      {!isOver && tool}
      {phase === 'shown' && (
        <Button icon={again.icon} onPress={again.act}>
          {again.label}
        </Button>
      )}
      {isOver && entry.id === INTRO_IDS.at(-1) && (
        <Button icon={Route} onPress={() => replaceWith(trailPath('next'))}>
          {app.puzzles.trails.name}
        </Button>
      )}
      {main && (
        <Button primary icon={main.icon} onPress={main.act}>
          {main.label}
        </Button>
      )}
    </div>
  );
}

/** What the three kinds share: the question, the table in words, and the buttons. */
export function PuzzleFrame({
  puzzle,
  attempt,
  note,
  origin,
  onCheck,
  tool,
  panel,
  children,
}: FrameProps): ReactElement {
  const t = useMessages();
  useDoubleTapGuard();
  return (
    <>
      <Prompt puzzle={puzzle} attempt={attempt} note={note} />
      {puzzle.kind !== 'spot' && (
        <ul className="spoken" aria-label={t.placement.spoken.table}>
          {puzzle.table.map((tile) => (
            <li key={tileAt(tile)}>{tileInWords(t, puzzle.table, tile, origin)}</li>
          ))}
        </ul>
      )}
      <div className={styles.stage} data-area="table">
        {children}
      </div>
      {panel}
      <Actions attempt={attempt} onCheck={onCheck} tool={tool} />
    </>
  );
}
