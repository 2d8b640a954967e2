import { applyMove, at, moveKey, PARTNER, type Placement, type Round, type Seat } from '../../../engine';
import type { Messages } from '../../../i18n';
import type { Lesson } from '../../../puzzles/lessons/course';
import type { Choice, LessonPosition } from '../../../puzzles/lessons/positions';
import type { Task } from '../../exercise/task';
import { describeChoice } from '../../exercise/words';
import { botName } from '../../players/players';

export const lessonWords = (t: Messages, lesson: Lesson): Messages['lessons']['ideas']['heavy'] =>
  ({ ...t.lessons.ideas, ...t.partner.lessons })[lesson];

/** The lessons that speak of another seat than the next. */
const ABOUT_SEAT: Readonly<Partial<Record<Lesson, Seat>>> = { partner: PARTNER, feed: PARTNER, pinch: PARTNER + 1 };

/** One move to find. Every sentence says what the lesson's idea sees in a move. */
export function lessonTask(t: Messages, lesson: Lesson, { round, choices }: LessonPosition): Task {
  const { goal, does } = lessonWords(t, lesson);
  const bot = botName(t, ABOUT_SEAT[lesson] ?? 1);
  const answer = at(choices, 0);
  // The move that follows the idea least shows best what the answer avoids.
  const rival = at(
    choices.toSorted((a, b) => a.score - b.score),
    0,
  );
  const lineOf = (move: Placement): Round[] => [applyMove(round, move)];
  const nameOf = ({ move }: Choice): string => describeChoice(t, round, applyMove(round, move));
  const loss = (choice: Choice): string => t.lessons.loses(does(choice, bot), choice.cost);
  const blame = (choice: Choice): string => t.lessons.says(nameOf(choice), loss(choice));
  const contrast = t.lessons.contrast(`${nameOf(rival)} ${loss(rival)}`);
  const praise = (choice: Choice): string => `${t.lessons.says(nameOf(choice), does(choice, bot))} ${contrast}`;

  return {
    position: round,
    goal: goal(answer, bot),
    showsClues: lesson === 'block',
    judge(_, move) {
      const choice = at(
        choices.filter((each) => moveKey(each.move) === moveKey(move)),
        0,
      );
      const line = lineOf(move);
      return choice.cost > 0
        ? { kind: 'missed', line, text: blame(choice) }
        : { kind: 'met', line, text: praise(choice) };
    },
    answer: () => ({ line: lineOf(answer.move), text: praise(answer) }),
  };
}
