import type { Pip } from '../../engine';
import { f } from './formats';
import type { LessonWords } from './lessons';

/** `pips` are the numbers that the sentence is about, and `next` names the opponent who plays after the mover. */
type Deed = (pips: readonly Pip[], next: string) => string;

const deeds = <Key extends string>(all: Record<Key, Deed>): Record<Key, Deed> => all;

/** What the move `rival` would have done. */
type Chance = (rival: string, ...about: Parameters<Deed>) => string;

const chances = <Key extends string>(all: Record<Key, Chance>): Record<Key, Chance> => all;

const and = (pips: readonly Pip[]): string => f.and(pips.map((pip) => f.number(pip)));
const or = (pips: readonly Pip[]): string => f.or(pips.map((pip) => f.number(pip)));

const lessons: Readonly<Record<'repeat' | 'feed' | 'pinch' | 'partner', LessonWords>> = {
  repeat: {
    about:
      'Once you have opened a number, open it again while you hold more of it. The others run out of it, and your partner learns what you hold.',
    goal: ({ pips }) => `Earlier you opened ${and(pips)}. Repeat a number that you can still follow.`,
    does: ({ score }) =>
      score > 0 ? 'repeats your number, and you can still follow it' : 'repeats no number that you can follow',
  },
  feed: {
    about:
      'A number that your partner has opened is likely to be a long one. If you hold it too, open it again: little of it is left for the opponents.',
    goal: ({ pips }, bot) => `Your partner ${bot} has opened ${and(pips)}. Open such a number that you can follow too.`,
    does: ({ score }, bot) =>
      score > 0 ? `opens a number of ${bot}’s that you can follow` : `opens no number of ${bot}’s that you can follow`,
  },
  pinch: {
    about:
      'You have two opponents, so remember what the one after your partner lacks too. Leave those numbers open, and your partner can keep them there.',
    goal: ({ pips }, bot) => `${bot} plays after your partner, and has no ${or(pips)}. Leave nothing else open.`,
    does: ({ score, pips }, bot) =>
      score === 1 ? `leaves only ${and(pips)} open, and ${bot} has none` : `leaves a number open that ${bot} may have`,
  },
  partner: {
    about:
      'Do not open a number that your partner passed on if you cannot follow it either, since only the opponents could use it. If you hold more of it, or the next player lacks it too, go ahead.',
    goal: ({ pips }, bot) => `Your partner ${bot} has passed on ${and(pips)}. Open nothing that neither of you has.`,
    does: ({ score }, bot) =>
      score < 0 ? `opens a number that neither you nor ${bot} can follow` : `opens no number that ${bot} passed on`,
  },
};

const messages = {
  ask: (name: string) => `Ask ${name} why`,
  askBriefly: 'Why?',
  title: (name: string) => `${name} explains`,
  myMove: (move: string) => `I played ${move}`,
  yourMove: (move: string) => `Well played: ${move}`,
  myHand: 'My tiles then',
  yourHand: 'Your tiles then',
  nothing: 'None of my moves in this round needs explaining.',

  /**
   * The partner speaks of a custom that it broke, could not keep or kept, and of one that the player kept. Each sentence
   * must be true whether the move opened the number or found it open.
   */
  could: chances({
    respect: (rival, pips) =>
      `You had led the double, and with ${rival} I could have given you your ${and(pips)} to play on.`,
    cover: (rival, pips) =>
      `They had led the double, and with ${rival} I could have left them no ${and(pips)} to play on.`,
    spare: (rival, pips) => `I had seen you pass on ${and(pips)}, and with ${rival} I could have given you a chance.`,
    press: (rival, _, next) => `With ${rival} I could have left ${next} nothing to play.`,
    support: (rival, pips) =>
      `You had fewer tiles, and with ${rival} I could have given you your ${and(pips)} to play on.`,
  }),
  forced: deeds({
    covered: (pips) => `I had no choice but to cover your ${and(pips)}.`,
    shutOut: (pips) => `I had no choice but to leave only ${and(pips)}, which you had passed on.`,
  }),
  kept: deeds({
    respect: (pips) => `You had led the double, so I made sure that your ${and(pips)} was open.`,
    cover: (pips) => `They had led the double, and I left them no ${and(pips)} to play on.`,
    spare: (pips) => `I had seen you pass, and wanted ${and(pips)} open to give you a chance.`,
    press: (pips, next) => `I left only ${and(pips)} open: I had seen ${next} pass on that.`,
    strength: (pips) => `I led from strength: I held no number more often than ${and(pips)}.`,
    repeat: (pips) => `I showed you my ${and(pips)} again, and still had more.`,
    support: (pips) => `You had fewer tiles, so I made sure that your ${and(pips)} was open.`,
  }),
  praised: deeds({
    respect: (pips) => `I had led the double, and you made sure that my ${and(pips)} was open.`,
    cover: (pips) => `They had led the double, and you left them no ${and(pips)} to play on.`,
    spare: (pips) => `You had seen me pass, and gave me a chance with ${and(pips)} open.`,
    press: (pips, next) => `You left only ${and(pips)} open, after ${next} had passed on that.`,
    strength: (pips) => `You led from strength, with your ${and(pips)}.`,
    repeat: (pips) => `You showed me your ${and(pips)} again.`,
    support: (pips) => `I had fewer tiles, and you made sure that my ${and(pips)} was open.`,
  }),
  ends: (pips: readonly Pip[]) => `The ends showed ${and(pips)}.`,
  /** The coach's reasons speak of the move, so these two turn from the partner to it. */
  why: 'Why this move?',
  whyInstead: (move: string) => `So why ${move}?`,
  slip: 'I had no good reason not to. Sorry!',
  search: (rival: string) => `I thought through the hands that you all might hold, and ${rival} did worse.`,

  /** The coach's reasons. Like its others, they do not say who moves. */
  reasons: {
    repeats: (pip: Pip) => `It repeats the ${f.number(pip)}, which shows the partner a number that is still in hand.`,
    covers: (pip: Pip) => `It covers the ${f.number(pip)}, whose double the opponents led.`,
  },
  shown: (names: readonly string[]) => `Opened by ${f.and(names)}.`,
  byPartner: 'By partner',
  wonWith: (names: readonly string[]) => `Won with ${f.and(names)}.`,
  sameAsExpert: 'In this game the Lion plays just as the Owl does.',
  onlyCustoms:
    'Leaving your partner’s led double open, and covering the opponents’, are customs: measured the same way, they make almost no difference. Your partner keeps them, since most tables expect it.',
  lessons,
};

export type PartnerMessages = typeof messages;
export const partner: PartnerMessages = messages;
