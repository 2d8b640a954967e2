import type { Pip, Tile } from '../../engine';
import { f } from './formats';

const points = (count: number): string => f.count(count, 'point', 'points');
const tiles = (count: number): string => f.count(count, 'tile', 'tiles');
const tenths = (value: number): string => `${f.number(value, 1)} points`;

/** A `move` parameter is the text of `move.lead` or `move.join`. */
const messages = {
  title: 'Coach',
  failed: 'The coach has stopped thinking.',
  askAgain: 'Ask again',

  move: {
    lead: (tile: Tile) => `the ${tile}`,
    join: (tile: Tile, target: Tile) => `the ${tile} on the ${target}`,
  },

  hint: {
    ask: 'Hint',
    thinking: 'Thinking…',
    play: (tile: Tile) => `Play the ${tile}.`,
    close: (tile: Tile) => `The ${tile} is about as good.`,
    closeEnd: 'Another end is about as good.',
    takeBack: 'Take back',
    marks: 'Using either marks the match as assisted.',
    marked: 'This match is marked as assisted.',
    notNow: 'Hints come when you have a tile to place.',
  },

  /** Short: each follows a sentence that names the move, in three lines of a phone. `name` is a bot's. */
  reasons: {
    only: 'It is your only move.',
    out: 'It is your last tile.',
    target: (count: number) => `It scores ${count} and wins the match.`,
    certain: 'It wins the round, whatever the others hold.',
    scores: (count: number) => `It scores ${points(count)}.`,
    again: 'A double lets you play again.',
    shutsOut: (name: string, open: readonly Pip[]) => `It leaves only ${f.and(open)} open, and ${name} has none.`,
    paidPass: (bonus: string, count: number) => `${bonus}: the pass is certain, and pays ${points(count)}.`,
    starves: (name: string, pip: Pip) => `It leaves a ${pip} open, and ${name} has none.`,
    relieves: (pip: Pip) => `It covers a ${pip}, which your partner lacks.`,
    feeds: (pip: Pip) => `It leaves a ${pip} open, as your partner did.`,
    reserves: (pip: Pip) => `It leaves a ${pip} open, and only you have any left.`,
    suit: (pip: Pip, count: number) => `It leaves a ${pip} open, and you hold ${count} more.`,
    guards: (count: number) =>
      count === 0 ? 'No tile can score in reply.' : `Only ${tiles(count)} could score in reply.`,
    narrows: (name: string, count: number) => `Only ${tiles(count)} that ${name} may hold would fit.`,
    follows: (count: number) => `You keep ${f.count(count, 'tile that fits', 'tiles that fit')} the open ends.`,
    double: 'A double is hard to place later.',
    heavy: (pips: number) => `It sheds ${f.count(pips, 'pip', 'pips')}.`,
    variety: (count: number) => `You keep ${count} different numbers in hand.`,
    search: 'It does best over the rest of the round.',
  },

  tracker: {
    unseen: (count: number) => `Not yet seen: ${tiles(count)}`,
    lacks: 'Numbers they lack',
    lacking: (pips: readonly Pip[]) => `has no ${f.or(pips)}`,
    nothing: 'None known',
  },

  deal: {
    fingerprint: 'Fingerprint of the deal',
    fixed: 'The place of every tile is already fixed. You can check that after the round.',
    check: 'Check the deal',
    pile: 'Pile, in drawing order',
    outOfPlay: 'Out of play',
    copy: 'Copy the text',
    how: 'Put this text into any SHA-256 tool, with no line break at its end. The answer begins with the fingerprint.',
    swap: 'Swap seats',
    swapAbout: 'Play this deal again, as a new, assisted match.',
    swapWith: (name: string) => `Take the tiles of ${name}`,
    challenge: 'Challenge a friend',
    challengeAbout: 'Your friend gets the same deals, from round 1. The link holds only the seed and the options.',
    noChallenge: 'These deals did not come from a seed, so no challenge can repeat them.',
  },

  review: {
    title: 'Review',
    ofRound: (round: number) => `Review of round ${round}`,
    thisRound: 'Review this round',
    wholeMatch: 'Review the match',
    earlier: 'Review earlier rounds',
    nothingYet: 'A round can be reviewed once it is over.',
    noSuchRound: 'This match has no such round.',
    toMatch: 'Back to the table',
    working: 'The coach is looking…',
    rounds: 'Rounds',
    previousRound: 'Previous round',
    nextRound: 'Next round',
    previousMove: 'Previous move',
    nextMove: 'Next move',
    previousChoice: 'Your previous choice',
    nextChoice: 'Your next choice',
    showHands: 'Show all hands',
    slider: 'Move',
    position: (move: number, moves: number) => `Move ${move} of ${moves}`,
    dealt: 'The tiles are dealt.',
    invite: 'Step through the round, or jump to your choices.',
    hand: (name: string, held: readonly Tile[]) => `${name}: ${held.length > 0 ? f.and(held) : 'no tiles'}`,
    hiddenHand: (name: string, count: number) => `${name}: ${tiles(count)}`,
    expected: (value: number) => `Expected result: ${f.signed(value, 1)}`,
    graphAsText: 'The graph as a table',
    graphAbout: 'The graph shows the result to expect with all hands known. Above the line, you are ahead.',
    columns: { number: 'No.', move: 'Move', expected: 'Expected result' },
  },

  verdict: {
    grades: { best: 'Best', good: 'Good', inaccuracy: 'Inaccuracy', mistake: 'Mistake' },
    tally: (grade: string, count: number) => `${grade}: ${count}`,
    forced: 'You had no choice.',
    close: (move: string) => `Too close to call: ${move} is about as good.`,
    cost: (value: number) => `It cost about ${tenths(value)}.`,
    chance: (share: number) => `Your chance in the match fell by ${f.percent(share)}.`,
    better: (move: string) => `Better: ${move}.`,
    lucky: 'The hidden tiles spared you, so the graph hardly shows it.',
    showBetter: 'Show better',
    retry: 'Try again',
    choices: 'Your choices',
    none: 'You had no choice to make.',
    total: (value: number) => `Compared with the coach’s moves, they cost ${tenths(value)} in all.`,
    flawless: 'They cost you no points. Well played!',
    fair: 'Each is judged only by what you could know then.',
  },

  ledger: {
    title: 'Luck and skill',
    parts: {
      lead: 'Who had the lead',
      deal: 'Luck of the deal',
      draws: 'Luck of the draws',
      choices: 'Your play',
      partner: 'Your partner’s play',
      others: 'The others’ play',
    },
    result: 'Result',
    about:
      'Points gained on your opponents (their average, if several). “Your play” is set against a steady player’s, not the coach’s. “Luck of the deal” includes how the hidden tiles lay when you chose.',
  },

  fairPlay: {
    sees: {
      title: 'What a bot sees',
      items: [
        'Its own tiles.',
        'The table, the scores, and how many tiles each player holds.',
        'Who played, drew or passed, and when. So it may work out that you have no 4, just as you can.',
      ],
    },
    blind: {
      title: 'What a bot never sees',
      items: [
        'Your tiles or another bot’s, not even its partner’s. With open hands, everyone sees them all.',
        'The pile, or a tile that someone else draws.',
        'The seed that the deals are shuffled from.',
      ],
    },
    levels: 'A stronger bot thinks more. It does not get better tiles: the level has no part in the deal.',
    check: {
      title: 'Check it yourself',
      items: [
        'Before the first move, open the coach and note the fingerprint. It seals every hand and the order of the pile.',
        'After the round, open the coach again and choose “Check the deal”.',
        'Put the text shown there into any SHA-256 tool. If one tile had moved, the answer would not begin with your fingerprint.',
      ],
    },
    swap: 'Still think the bot had all the luck? “Swap seats” lets you play the same deal with its tiles.',
    coach: 'The coach does not peek either: hints and verdicts use only what you could know at that moment.',
  },
};

export type CoachMessages = typeof messages;
export const coach: CoachMessages = messages;
