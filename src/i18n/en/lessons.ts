import type { Pip } from '../../engine';
import { capitalised } from '../intl';
import { f } from './formats';

/** What a lesson's idea sees in a move. */
export interface Seen {
  readonly score: number;
  readonly pips: readonly Pip[];
  readonly sides?: { readonly ours: number; readonly theirs: number };
}

export interface LessonWords {
  /** Two sentences. */
  readonly about: string;
  /** `answer` is what is seen in the right move, and `bot` names the player whom the lesson is about. */
  readonly goal: (answer: Seen, bot: string) => string;
  /** Follows the name of a move. */
  readonly does: (move: Seen, bot: string) => string;
}

const lesson = (words: LessonWords): LessonWords => words;

const points = (count: number): string => f.count(count, 'point', 'points');

const messages = {
  path: {
    guide: 'One short round, with a guide at your side.',
    lessons: 'Lessons of play',
    lessonsAbout: 'One idea each. Take them in any order.',
    done: 'Done',
    statistics: 'Which idea costs you most?',
  },

  lesson: (number: number) => `Lesson ${number}`,
  position: (number: number, count: number) => `Position ${number} of ${count}`,
  solvedPosition: (position: string) => `${position}, solved`,
  positions: 'Positions to play',
  practise: 'Try it',
  next: 'Next',
  nextLesson: 'Next lesson',
  finished: 'You have solved every position of this lesson.',
  gain: (gain: number, game: string) =>
    `Measured in ${game}: about ${f.number(gain, 1)} points a round over a simple bot that ignores the idea.`,
  contrast: (clause: string) => `By contrast, ${clause}.`,
  says: (move: string, does: string) => `${capitalised(move)} ${does}.`,
  loses: (does: string, cost: number) => `${does}: that gives away about ${points(cost)} on average`,
  picture: (move: string) => `The table after ${move}`,
  kept: 'Still in your hand',
  missing: { title: 'No such lesson', all: 'All lessons' },

  ideas: {
    heavy: lesson({
      about:
        'The pips left in your hand count against you when the round ends. So when nothing else matters, play the tile with most pips.',
      goal: () => 'Get rid of as many pips as you can.',
      does: ({ score }) => `gets rid of ${f.count(score, 'pip', 'pips')}`,
    }),
    doubles: lesson({
      about:
        'A double fits only one number, so it is the hardest tile to get rid of. Play it while you can, even before a heavier tile.',
      goal: () => 'Play the tile that is hardest to place later.',
      does: ({ score }) =>
        score > 0 ? 'gets rid of a double, which fits one number only' : 'leaves the double in your hand',
    }),
    variety: lesson({
      about:
        'The more different numbers you hold, the less often you are stuck. Play a tile whose numbers you also have on other tiles.',
      goal: () => 'Keep as many different numbers as you can.',
      does: ({ score }) => `keeps ${f.count(score, 'number', 'different numbers')} in your hand`,
    }),
    suit: lesson({
      about:
        'When you hold many tiles of one number, the others hold few. Open that number: it is easy for you to follow, and hard for them.',
      goal: () => 'Open the number that you can follow with most tiles.',
      does: ({ score, pips }) => `opens a ${f.or(pips)}, and you hold ${score > 0 ? score : 'no'} more`,
    }),
    starve: lesson({
      about: 'A player who draws or passes has none of the open numbers. Remember them, and leave them open again.',
      goal: ({ pips }, bot) => `${bot} was stuck, and has no ${f.or(pips)}. Leave ${bot} nothing to play.`,
      does: ({ score, pips }, bot) =>
        score === 1
          ? `leaves only ${f.and(pips)} open, and ${bot} has none`
          : `leaves a number open that ${bot} may have`,
    }),
    finish: lesson({
      about:
        'With two or three tiles left, look one turn ahead. Play so that the tiles you keep fit the ends you leave.',
      goal: () => 'Keep a tile that fits the ends you leave.',
      does: ({ score }) =>
        `leaves you ${score > 0 ? f.count(score, 'tile that fits', 'tiles that fit') : 'no tile that fits'}`,
    }),
    square: lesson({
      about:
        'When both ends show the same number, the next player needs that very number. Square them on a number that you still hold.',
      goal: () => 'Make both ends show one number that you still hold.',
      does: ({ score, pips }) =>
        pips.length > 1
          ? `leaves both ${f.and(pips)} open`
          : `leaves only ${f.and(pips)} open, and you ${score > 0 ? 'can' : 'cannot'} follow`,
    }),
    control: lesson({
      about:
        'Each number is on seven tiles: count them. If you hold all that are left, leave that number open: the end is yours alone.',
      goal: () => 'Leave an end open that only you can play on.',
      does: ({ score, pips }) =>
        score > 0
          ? `leaves an end of your own, since you hold every ${f.and(pips)} that is left`
          : 'leaves you no end of your own',
    }),
    block: lesson({
      about:
        'When no tile can be played, the side with fewer pips wins. Before you block, add up your pips and guess the other hands from the unseen tiles.',
      goal: () => 'You can block the game. Do so only if your side is likely to be lighter.',
      does: ({ sides }) =>
        sides
          ? `blocks the game, when the unseen tiles suggest ${sides.ours} pips on your side against ${sides.theirs}`
          : 'keeps the game open',
    }),
    count: lesson({
      about:
        'In All Fives you score whenever the ends add up to 5, 10, 15 and so on. Add them up for each of your moves before you choose.',
      goal: () => 'Score as much as you can with this move.',
      does: ({ score }) => `scores ${score > 0 ? points(score) : 'nothing'}`,
    }),
  },

  mistakes: {
    title: 'From your matches',
    about: 'Your clear mistakes come back here, until you solve them.',
    none: 'Nothing waits now. The coach looks through each match that you finish.',
    waiting: (count: number) => `${f.count(count, 'position', 'positions')} to try again`,
    retry: 'Try again',
    heading: 'A second chance',
    goal: 'You went wrong here. Find a good move.',
    inMatch: (move: string) => `In the match you played ${move}.`,
    goodToo: 'Your move is good too.',
    failed: 'This position could not be prepared: its match cannot be read, or the coach has stopped thinking.',
    same: 'You played this in the match too.',
    worse: 'There is a better move.',
    hint: (idea: string) => `Think of this: ${idea}.`,
    gone: 'This position is no longer among your mistakes.',
  },

  costliest: {
    title: 'What costs you most',
    points: (cost: number, rounds: number) =>
      `Missing this idea cost you ${f.number(cost, 1)} points in ${f.count(rounds, 'reviewed round', 'reviewed rounds')}.`,
    chance: (cost: number, rounds: number) =>
      `Missing this idea took ${f.number(cost / rounds, 1)}% off your chance to win a round, over ${f.count(rounds, 'reviewed round', 'reviewed rounds')}.`,
    lesson: 'Take the lesson',
  },
};

export type LessonsMessages = typeof messages;
export const lessons: LessonsMessages = messages;
