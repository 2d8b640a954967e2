import type { Level } from '../../engine';
import { f } from './formats';

const animals: Readonly<Record<Level, string>> = {
  easy: 'Chick',
  'rung-2': 'Frog',
  'rung-3': 'Pig',
  'rung-4': 'Hamster',
  'rung-5': 'Rabbit',
  'rung-6': 'Dog',
  medium: 'Cat',
  'rung-8': 'Beaver',
  'rung-9': 'Fox',
  hard: 'Wolf',
  expert: 'Owl',
  master: 'Lion',
};

const messages = {
  animals,
  /** A character's name in this language's letters. */
  spell: (name: string) => name,
  /** As a sentence names the animal. */
  the: (level: Level) => `the ${animals[level]}`,
  who: (name: string, animal: string) => `${name} ${animal}`,
  /** Any but the first of a family, whose name need not have the animal's gender. */
  relative: (name: string, level: Level) => `${name} the ${animals[level]}`,
  /** What a seat may say when its tile has left an opponent stuck. */
  remarks: { aha: 'Aha!', stuck: 'Stuck?', sorry: 'Sorry!' },
  beaten: (animal: string) => `You have beaten ${animal}!`,
  next: (opponent: string) => `Next: ${opponent}`,
  top: 'That is the top of the ladder.',
  noMark: {
    assisted: 'The ladder counts only wins without help.',
    shared: 'This match was shared, so the ladder does not count it.',
    retry: 'The ladder does not count a second try.',
    'stand-in': 'A simpler bot stood in for some moves, so the ladder does not count this win.',
    short: 'The ladder does not count a match that is shorter than a bout.',
    partner: 'The ladder counts a win only if your partner is no stronger than your opponents.',
  },
  master: {
    fetching: 'Fetching what the Lion has learned…',
    missing: 'The Lion cannot play until what it has learned is fetched. Check your connection.',
    unsupported: 'The Lion cannot play in this browser, which lacks WebAssembly SIMD. Choose another opponent.',
    stopped: 'The Lion has stopped thinking. Nobody will play in its place.',
    retry: 'Try again',
  },
  bout: 'Bout',
  lengths: {
    bout: (target: number) => `Bout to ${f.number(target)}`,
    full: (target: number) => `Full match to ${f.number(target)}`,
  },
  crown: 'A full match: that is a crown.',
  playWith: (name: string) => `Play with ${name}`,
  joins: (name: string) => `${name} joins your animals!`,
};

export type OpponentsMessages = typeof messages;
export const opponents: OpponentsMessages = messages;
