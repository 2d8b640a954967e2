import { ArrowRight, ChevronLeft, ChevronRight, CircleCheck, Eye, RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { at, awardsOf, lastEvents, PARTNER, pointsOf, sortTiles, type Placement, type Round } from '../../engine';
import type { AllMessages } from '../../i18n';
import { leadOf, lossOf, type StoredPuzzle, type Theme } from '../../puzzles/best-move';
import { oncePerTap } from '../parts/repeat-guard';
import { describeMove, describeResult, openNumbers } from '../table/words';
import { Avatar } from '../parts/Avatar';
import { Button, IconButton } from '../parts/controls';
import { useAllMessages } from '../parts/all-messages';
import type { Players } from '../parts/players';
import { Sentence } from '../parts/Sentence';
import { Tiles } from './Tiles';
import { useSpoken } from './useSpoken';

interface WrongProps {
  readonly puzzle: StoredPuzzle;
  readonly move: Placement;
  readonly onRetry: () => void;
  readonly onReveal: () => void;
}

/** It shows no hidden tile, so that the next try is as fair as the first. */
export function Wrong({ puzzle, move, onRetry, onReveal }: WrongProps): ReactElement {
  const words = useAllMessages().bestMove.wrong;
  // The figures are lower bounds, so they are never rounded up.
  const cost = words.cost(move.tile, Math.floor(lossOf(puzzle, move)));
  useSpoken(`${words.title}. ${cost}`);
  return (
    <section className="panel best-verdict" aria-label={words.title}>
      <h2>{words.title}</h2>
      <p>
        <Sentence>{cost}</Sentence>
      </p>
      <div className="best-actions">
        <Button icon={Eye} onClick={oncePerTap(onReveal)}>
          {words.reveal}
        </Button>
        <Button primary icon={RotateCcw} data-focus onClick={oncePerTap(onRetry)}>
          {words.retry}
        </Button>
      </div>
    </section>
  );
}

function reasonFor(t: AllMessages, players: Players, theme: Theme, answered: Round): string {
  const { reasons } = t.bestMove.right;
  const { tile } = at(answered.chain, -1);
  if (theme === 'starve') return reasons.starve(tile, openNumbers(answered), players.seat(answered.turn).name);
  if (theme === 'partner') return reasons.partner(tile, players.seat(PARTNER).name);
  return theme === 'fives'
    ? reasons.fives(tile, pointsOf(awardsOf({ events: lastEvents(answered) })))
    : reasons[theme](tile);
}

function captionOf(t: AllMessages, players: Players, round: Round): string {
  const move = describeMove(t, players, round, round.history.length - 1);
  if (!round.result) return move;
  const { headline, reason } = describeResult(t, players, round, round.result);
  return `${move} ${round.result.end === 'blocked' ? `${reason} ` : ''}${headline}.`;
}

function OpenHands({ round, players }: { round: Round; players: Players }): ReactElement {
  const t = useAllMessages();
  return (
    <div className="best-hands">
      {round.hands.map(sortTiles).map((hand, seat) => (
        <span key={seat}>
          <Avatar rules={round.rules} seat={seat} />
          <Tiles tiles={hand} label={`${players.seat(seat).name}: ${t.f.and(hand) || t.game.summary.noTiles}`} />
        </span>
      ))}
    </div>
  );
}

interface SolutionProps {
  readonly puzzle: StoredPuzzle;
  readonly players: Players;
  /** False when the player asked for the answer. */
  readonly found: boolean;
  readonly line: readonly Round[];
  readonly step: number;
  readonly onStep: (step: number) => void;
  readonly onNext: () => void;
}

/** Why the answer is best, and the rest of the round with all hands turned up. */
export function Solution({ puzzle, players, found, line, step, onStep, onNext }: SolutionProps): ReactElement {
  const t = useAllMessages();
  const words = t.bestMove.right;
  const title = found ? words.title : words.shown;
  const reason = reasonFor(t, players, puzzle.theme, at(line, 0));
  const lead = Math.floor(leadOf(puzzle));
  const proof = puzzle.deals === 1 ? words.provenOnce(lead) : words.proven(puzzle.deals, lead);
  const caption = captionOf(t, players, at(line, step));
  useSpoken(title);
  useSpoken(`${reason} ${proof}`);
  useSpoken(caption);

  // At either end a button only looks disabled, so that it keeps the focus.
  const stepper = (to: number): object => ({ 'aria-disabled': !line[to], onClick: () => line[to] && onStep(to) });
  return (
    <section className="panel best-verdict" aria-label={title}>
      <h2>
        {found && <CircleCheck size={22} />}
        <span>{title}</span>
      </h2>
      <p>
        <Sentence>{reason}</Sentence> <span className="soft">{proof}</span>
      </p>
      <div className="best-line" role="group" aria-label={t.bestMove.line.label}>
        <OpenHands round={at(line, step)} players={players} />
        <p>
          <Sentence>{caption}</Sentence>
        </p>
      </div>
      <div className="best-actions">
        <IconButton icon={ChevronLeft} label={t.bestMove.line.back} {...stepper(step - 1)} />
        <b>{t.bestMove.line.step(step + 1, line.length)}</b>
        <IconButton icon={ChevronRight} label={t.bestMove.line.forward} data-focus {...stepper(step + 1)} />
        <Button primary icon={ArrowRight} onClick={oncePerTap(onNext)}>
          {words.next}
        </Button>
      </div>
    </section>
  );
}
