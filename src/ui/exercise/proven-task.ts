import { bestOf } from '../../bots/heuristic';
import { applyMove, at, type Round } from '../../engine';
import type { Messages } from '../../i18n';
import { faultOf } from '../../puzzles/best-move/fault';
import { refute, repliesTo, rightLine, type Refutation } from '../../puzzles/best-move/lines';
import { dealsAt, problemOf, wrongMoves, type Goal } from '../../puzzles/best-move/problem';
import { after, isSure, openMargin } from '../../puzzles/best-move/search';
import type { Task } from './task';
import { describeChoice, describeFault, describeGoal, describeOutcome } from './words';

/** A task whose every move is judged by search: it is right if the goal is still sure after it. */
export function provenTask(t: Messages, start: Round, goal: Goal): Task {
  const problem = problemOf(start, goal);
  const { position } = problem;
  const { why } = t.exercise;

  const explain = (refutation: Refutation): string =>
    why.missed(
      describeFault(t, refutation, faultOf(problem, refutation)),
      describeOutcome(t, problem, at(refutation.line, -1)),
    );

  /** How the round ended, and what the nearest wrong move at `choice` would have allowed. */
  function praise(choice: Round, end: Round): string {
    const outcome = why.plain(describeOutcome(t, problem, end));
    const rivals = wrongMoves(problem, choice);
    if (rivals.length === 0) return outcome;
    const rival = bestOf(rivals, (move) => openMargin(applyMove(choice, move)));
    const refutation = refute(problem, choice, rival);
    return `${outcome} ${(refutation.before === choice ? why.instead : why.insteadElsewhere)(explain(refutation))}`;
  }

  return {
    position,
    goal: describeGoal(t, problem),
    showsClues: !position.rules.openHands,
    judge(round, move) {
      const deals = dealsAt(problem, round);
      if (!isSure(after(deals, move), goal.margin)) {
        const refutation = refute(problem, round, move);
        const say = deals.length > 1 ? why.onThisDeal : why.plain;
        return { kind: 'missed', line: refutation.line, text: say(explain(refutation)) };
      }
      const line = repliesTo(round, move);
      const last = at(line, -1);
      return last.result ? { kind: 'met', line, text: praise(position, last) } : { kind: 'on', line };
    },
    answer(round) {
      const line = rightLine(problem, round);
      return { line, text: `${why.key(describeChoice(t, round, at(line, 0)))} ${praise(round, at(line, -1))}` };
    },
  };
}
