import type { Pip, Tile } from '../../engine';
import { capitalised } from '../intl';
import type { Who } from '../types';
import { f } from './formats';

const points = (count: number): string => f.count(count, 'point', 'points');
const tiles = (count: number): string => f.count(count, 'tile', 'tiles');
const pips = (count: number): string => f.count(count, 'pip', 'pips');
const tenths = (value: number): string => `${f.number(value, 1)} points`;
const percent = (value: number): string => `${f.number(value, 1)}%`;

const name = (who: Who): string => (who.you ? 'you' : who.name);
const has = (who: Who): string => (who.you ? 'you have' : `${who.name} has`);
const aNumber = (pip: Pip): string => (pip === 8 ? 'an 8' : `a ${pip}`);

const SUITS = ['blanks', 'ones', 'twos', 'threes', 'fours', 'fives', 'sixes', 'sevens', 'eights', 'nines'] as const;

const WORDS = ['none', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
const inWords = (count: number): string => WORDS[count] ?? f.number(count);

/** A `move` parameter is the text of `move.lead` or `move.join`. */
const messages = {
  title: 'Coach',
  failed: 'The coach has stopped thinking.',
  askAgain: 'Ask again',

  move: {
    lead: (tile: Tile) => `the ${tile}`,
    join: (tile: Tile, target: Tile) => `the ${tile} on the ${target}`,
    other: (move: string) => `with ${move}`,
  },

  hint: {
    play: (tile: Tile) => `Play the ${tile}.`,
    close: (tile: Tile) => `The ${tile} is about as good.`,
    closeEnd: 'Another end is about as good.',
    failed: 'The coach has stopped thinking. Ask again.',
    warning: 'A hint marks this match as assisted.',
    accept: 'Show the hint',
    takeBack: 'Take back',
    marks: 'A hint or a move taken back marks the match as assisted. The tracker does not.',
    marked: 'This match is marked as assisted.',
  },

  /**
   * Short: each follows a sentence that names the move. None names who moves, since it may be the player or a bot.
   * `other` is the text of `move.other`. `measures` are sentences without their end. One of the `ideas` that compares
   * names the move it is compared with, `than`, since it need not hold against any other.
   */
  reasons: {
    only: 'There is no other move.',
    out: 'It is the last tile.',
    target: (count: number) => `It scores ${count} and wins the match.`,
    certain: 'It wins the round, whatever the others do.',
    block: (count: number) => `It blocks the game with ${pips(count)} in hand.`,
    blockDraws: (who: Who) => `First ${name(who)} must draw in vain.`,
    blockWon: 'That wins the count.',
    blockChance: (times: number) => `That wins the count about ${f.count(times, 'time', 'times')} in 10.`,
    blockLost: 'The count looks lost.',
    again: 'A double keeps the turn.',
    double: 'A double is hard to place later.',
    lateDouble: (pip: Pip, count: number) =>
      count === 0
        ? `No other ${pip} is left: this double must go on that end.`
        : `This double could die: only ${count} other ${f.plural(count, `${pip} is`, `${pip}s are`)} left.`,
    freesDouble: (tile: Tile) => `It leaves an end open for the ${tile} in hand.`,
    shutsOut: (who: Who, open: readonly Pip[]) =>
      `${capitalised(has(who))} no ${f.or(open.map((pip) => SUITS[pip]))}, and it leaves nothing else open.`,
    paidPass: (bonus: string, count: number) => `${bonus}: the pass is certain, and pays ${points(count)}.`,
    starves: (who: Who, pip: Pip) => `${capitalised(has(who))} no ${SUITS[pip]}, and it leaves one open.`,
    squares: (pip: Pip) => `It squares the ends: only ${aNumber(pip)} can follow.`,
    protects: (who: Who, pip: Pip) => `It protects the lead: the ${pip} that ${name(who)} led with is open.`,
    feeds: (who: Who, pip: Pip) => `It leaves ${aNumber(pip)} open, as ${name(who)} did.`,
    keepsLast: (pip: Pip, count: number) =>
      `It keeps the last ${count === 1 ? pip : `${inWords(count)} ${pip}s`} in hand: nobody else can play on that end.`,
    suit: (pip: Pip, count: number) =>
      `It leaves ${aNumber(pip)} open, with ${inWords(count)} more ${SUITS[pip]} in hand.`,
    readies: (tile: Tile) => `It leaves an end open for the last tile, the ${tile}.`,
    setsUp: (bonus: string, tile: Tile) => `${bonus} is in sight: it keeps the ${tile} to go out with.`,
    wouldBlock: (other: string, count: number) =>
      `${capitalised(other)}, the game would block, with ${pips(count)} in hand.`,
    wouldStrand: (other: string, tile: Tile) => `${capitalised(other)}, the ${tile} would be dead in hand.`,
    wouldStarve: (other: string, who: Who, pip: Pip) =>
      `It helps the partner: ${has(who)} no ${pip}, which would be open ${other}.`,
    wouldFeed: (other: string, who: Who, pip: Pip) =>
      `${capitalised(other)}, ${aNumber(pip)} would be open, a number that ${name(who)} opened before.`,
    search: 'It does best over the rest of the round.',
    measures: {
      scores: (count: number) => `It scores ${points(count)}`,
      heavy: (count: number) => `It sheds ${pips(count)}`,
      follows: (count: number) => `It keeps ${f.count(count, 'tile that fits', 'tiles that fit')} the ends`,
      variety: (count: number) => `It keeps ${count} different numbers in hand`,
      guards: (count: number) => (count === 0 ? 'No tile can score in reply' : `${tiles(count)} could score in reply`),
      caps: (count: number) => (count === 0 ? 'No reply can score' : `A reply can score ${count} at most`),
      narrows: (who: Who, count: number) => `Of the tiles that ${name(who)} may hold, ${f.count(count, 'fits', 'fit')}`,
      narrowsOpenly: (who: Who, count: number) => `It leaves ${name(who)} ${f.count(count, 'tile', 'tiles')} to play`,
    },
    against: (measure: string, than: number, other: string) => `${measure} (${than} ${other}).`,
    ideas: {
      heavy: (than: Tile) => `It sheds more pips than the ${than}.`,
      followsOnce: 'It keeps a tile ready for the next turn.',
      follows: (than: string) => `It keeps more tiles ready to play than ${than}.`,
      variety: (than: Tile) => `It keeps more different numbers in hand than the ${than}.`,
      guards: (than: string) => `It leaves fewer ways to score than ${than}.`,
      caps: (than: string) => `A reply can score less than after ${than}.`,
      narrows: (who: Who, than: string) => `It leaves ${name(who)} fewer answers than ${than}.`,
    },
  },

  why: {
    ask: 'Why?',
    from: (who: string) => `Seen from ${who}’s seat.`,
    noFit: 'No tile in hand fitted.',
    nothing: 'Nothing sets this move apart.',
    better: (move: string) => `The coach would play ${move}.`,
  },

  tracker: {
    title: 'Tracker',
    hide: 'Hide the tracker',
    out: (pip: Pip, count: number, all: number) =>
      count === all
        ? `All ${inWords(all)} ${pip}s are out.`
        : `${capitalised(inWords(count))} of the ${inWords(all)} ${pip}s ${count > 1 ? 'are' : 'is'} out.`,
    held: (count: number) => `You hold ${inWords(count)}.`,
    lacking: (names: readonly string[]) => `${f.and(names)} ${f.plural(names.length, 'has', 'have')} none.`,
    unseen: (count: number) => `Not yet seen: ${tiles(count)}`,
  },

  deal: {
    fingerprint: 'Fingerprint of the deal',
    fixed: 'The place of every tile is already fixed. You can check that after the round.',
    check: 'Check the deal',
    pile: 'Pile, in drawing order',
    voided: 'Void, and dealt again',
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
    reading: (name: string, figure: string) => `${name}: ${figure}`,
    graphAsText: 'The graph as a table',
    columns: { number: 'No.', move: 'Move' },
  },

  moments: {
    title: 'What mattered',
    steps: 'Step through the round',
    found: 'Your best move',
    where: (round: number, move: number) => `Round ${round}, move ${move}`,
    played: (move: string) => `You played ${move}.`,
    picture: (move: string) => `The table, with ${move}`,
    pictured: 'Shown: the better move',
    show: 'Go to the move',
    lesson: 'Lesson',
    lessonOn: (idea: string) => `Lesson: ${idea}`,
    none: 'No choice of yours was a mistake. With luck, another might still have turned out better.',
  },

  verdict: {
    grades: { best: 'Best', good: 'Good', inaccuracy: 'Inaccuracy', mistake: 'Mistake' },
    tally: (grade: string, count: number) => `${grade}: ${count}`,
    forced: 'You had no choice.',
    close: (move: string) => `Too close to call: ${move} is about as good.`,
    chance: (share: number) => `It took about ${f.percent(share)} off your chance to win the match.`,
    better: (move: string) => `Better: ${move}.`,
    lucky: 'The hidden tiles spared you, so the graph hardly shows it.',
    showBetter: 'Show better',
    retry: 'Try again',
    choices: 'Your choices',
    none: 'You had no choice to make.',
    flawless: 'They cost you nothing. Well played!',
    fair: 'Each is judged only by what you could know then.',
  },

  /** By the coach's unit. */
  units: {
    points: {
      change: (value: number) => f.signed(value, 1),
      level: (value: number) => f.signed(value, 1),
      expected: 'Expected result',
      cost: (value: number) => `It cost about ${tenths(value)}.`,
      total: (value: number) => `Compared with the coach’s moves, they cost ${tenths(value)} in all.`,
      graph: 'The graph shows the result to expect with all hands known. Above the line, you are ahead.',
      ledger: 'Points gained on your opponents (their average, if several).',
    },
    chance: {
      change: (value: number) => `${f.signed(value, 1)}%`,
      level: percent,
      expected: 'Chance to win the round',
      cost: (value: number) => `It took about ${percent(value)} off your chance to win the round.`,
      total: (value: number) =>
        `Compared with the coach’s moves, they took ${percent(value)} off your chance to win a round.`,
      graph: 'The graph shows your chance to win the round with all hands known. Above the line, you are ahead.',
      ledger: 'Your chance to win a round, from an even start to the result.',
    },
  },

  ledger: {
    title: 'Luck and skill',
    parts: {
      even: 'An even start',
      lead: 'Who had the lead',
      deal: 'Luck of the deal',
      draws: 'Luck of the draws',
      choices: 'Your play, mistakes aside',
      mistakes: 'Your mistakes',
      partner: 'Your partner’s play',
      others: 'The others’ play',
    },
    result: 'Result',
    about: 'Your play is set against a steady player’s.',
    hidden: '“Luck of the deal” includes how the hidden tiles lay when you chose.',
    luck: {
      good: 'Luck was on your side.',
      even: 'Luck favoured nobody much.',
      bad: 'Luck was against you.',
    },
    play: {
      good: 'Taken together, your choices were better than a steady player’s.',
      even: 'You chose about as well as a steady player would.',
      bad: 'A steady player would have chosen better.',
    },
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
        'Before the first move, open the coach, choose “Fair play” and note the fingerprint. It seals every hand and the order of the pile.',
        'After the round, come back the same way and choose “Check the deal”.',
        'Put the text shown there into any SHA-256 tool. If one tile had moved, the answer would not begin with your fingerprint.',
      ],
    },
    swap: 'Still think the bot had all the luck? “Swap seats” lets you play the same deal with its tiles.',
    coach: 'The coach does not peek either: hints and verdicts use only what you could know at that moment.',
  },
};

export type CoachMessages = typeof messages;
export const coach: CoachMessages = messages;
