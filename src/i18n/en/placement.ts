import type { Pip, Tile } from '../../engine';
import { f } from './formats';

/** A half by its number, or the tile's middle. */
type Part = Pip | 'middle';

const DIRECTIONS = { left: 'Left of', right: 'Right of', above: 'Above', below: 'Below' };

const messages = {
  title: 'Placing tiles',
  course: {
    about: 'Learn how tiles lie on a real table.',
    solved: (solved: number, all: number) => `${f.number(solved)} of ${f.number(all)} solved`,
    streak: (streak: number, best: number) => `${f.number(streak)} in a row, best ${f.number(best)}`,
    start: 'Start',
    continue: 'Continue',
    puzzle: (number: number) => `Puzzle ${f.number(number)}`,
    introPuzzle: (number: number) => `Warm-up ${f.number(number)}`,
    solvedPuzzle: (puzzle: string) => `${puzzle}, solved`,
    lead: 'Ready for more than one tile?',
    toTrails: 'On to the trails',
  },
  /** A name must fit a phone's title bar: about 18 letters. */
  chapters: {
    intro: { name: 'Warm-up', about: 'Five small puzzles, one idea each.' },
    start: { name: 'A first look', about: 'Two puzzles that show what is to come.' },
    matching: { name: 'Matching', about: 'Halves that touch show the same number.' },
    corners: { name: 'Lines and corners', about: 'Go straight on, or turn a corner.' },
    doubles: { name: 'Doubles', about: 'Crosswise and centred.' },
    branches: { name: 'Branches', about: 'A double is open on every side.' },
    open: { name: 'Keep it open', about: 'One neighbour, and room at every end.' },
    mixed: { name: 'All mixed', about: 'All five rules at once.' },
    endless: { name: 'Endless' },
  },
  puzzleTitle: (number: number, chapter: string) => `${f.number(number)}. ${chapter}`,
  share: 'Link to this puzzle',
  skip: 'Next puzzle',
  missing: {
    title: 'No such puzzle',
    text: (given: string) => `There is no puzzle "${given}". Puzzles have numbers: 1, 2, 3 and so on.`,
    all: 'See all puzzles',
  },

  ask: {
    how: 'How would you place it?',
    which: 'Which tile is misplaced?',
    yourTile: (tile: Tile) => `Your tile is the ${tile}.`,
    choose: 'Mark every right position. There may be none.',
    place: 'Drag the tile to its place. Tap it to turn it.',
    spot: 'There is one mistake. Pick it.',
    keys: 'Arrow keys move the tile, Space turns it, E takes it to the next open end, Enter checks.',
    moveFirst: 'First bring the tile to the chain.',
    markFirst: 'First mark a number, or “None”.',
  },
  /** Three of these share a phone's width. */
  actions: {
    none: 'None',
    check: 'Check',
    turn: 'Turn',
    hint: 'Hint',
    show: 'Show me',
    again: 'Try again',
    next: 'Next',
  },
  outcome: {
    right: 'Well done!',
    inARow: (streak: number) => `Well done! ${f.number(streak)} in a row`,
    courseDone: 'You finished the course!',
    wrong: 'Not quite',
    shown: 'It goes like this',
    shownOneWay: 'Here is one right way',
    answer: 'Here is the answer',
    mistake: 'Here is the mistake',
    rightOnes: (numbers: readonly number[]) =>
      f.plural(numbers.length, `Position ${f.and(numbers)} is right.`, `Positions ${f.and(numbers)} are right.`),
    markAll: 'Mark them all.',
    noneRight: 'None of them is right.',
    goesHere: 'None is right. The last table shows how it goes.',
    liesWell: (tile: Tile) => `The ${tile} is well placed. Look again.`,
    misplaced: (tile: Tile) => `The ${tile} is misplaced.`,
    misjoined: (tile: Tile, other: Tile) => `The ${tile} lies wrongly against the ${other}.`,
    isRight: (number: number) => `Position ${number} is right.`,
    isWrong: (number: number) => `Position ${number} is wrong.`,
  },
  hints: {
    1: 'Look at the numbers: halves that touch must be the same.',
    'open-end': 'A tile can join only an end that is still open.',
    2: 'A tile goes straight on or turns a corner, edge to edge.',
    branch: 'On a double, a tile points away from the middle of a side or from an end.',
    3: 'A new double lies crosswise, with its middle on the open half.',
    4: 'A tile may touch only the tile that it joins.',
    5: 'Every open end needs room for one more tile.',
  },

  /** Why a position is right or wrong. Four of them show at once on a phone, so each is short. */
  reasons: {
    joins: {
      'in-line': (pip: Pip) => `${pip} meets ${pip}, in a straight line.`,
      corner: (pip: Pip) => `${pip} meets ${pip}, at a neat corner.`,
      crosswise: () => 'The double lies crosswise and centred.',
      'from-side': () => 'It points away from the double’s middle.',
      'from-end': () => 'It points away from the double’s end.',
      mismatch: (mine: Pip, theirs: Pip) => `The ${mine} and the ${theirs} do not match.`,
      taken: () => 'That half is taken. Join an open end.',
      across: () => 'Only a double may lie across, like a T.',
      shifted: () => 'The halves must lie edge to edge.',
      alongside: () => 'Side by side is no line and no corner.',
      'off-middle': () => 'It misses the middle of the double.',
      'off-end': () => 'It is not in line with the double’s end.',
      'side-taken': () => 'That side of the double is taken.',
      'not-away': () => 'It must point away from the double.',
      'double-in-line': () => 'A new double goes crosswise, not in line.',
      'double-lengthwise': () => 'The double lies lengthwise, not crosswise.',
      'double-off-centre': () => 'The double is crosswise, but off-centre.',
      'double-corner': () => 'A new double may not make a corner.',
      'double-on-side': () => 'The double belongs at the end, not the side.',
      'double-alongside': () => 'The double lies side by side, not crosswise.',
    },
    first: 'The first tile may lie anywhere.',
    apart: 'It must touch an open end.',
    lookalike: (double: Tile, later: Tile) =>
      `A new double goes crosswise. The ${double} was laid before the ${later}.`,
    overlaps: (other: Tile) => `It lies on top of the ${other}.`,
    touches: (other: Tile) => `It also touches the ${other}. One neighbour only!`,
    shuts: (pip: Pip) => `It shuts the chain off: the ${pip} has no room.`,
  },

  /** For screen readers: what the eye sees, without saying whether it is right. */
  spoken: {
    table: 'The table. A tile is four columns or rows long, and two wide.',
    positions: 'Positions',
    position: (number: number, description: string) => `Position ${number}. ${description}`,
    tile: (tile: Tile, description: string) => `The ${tile}. ${description}`,
    movable: (tile: Tile) => `Move the ${tile}`,
    flat: (left: Pip, right: Pip) => `It lies from left to right: ${left}, then ${right}.`,
    upright: (top: Pip, bottom: Pip) => `It lies from top to bottom: ${top}, then ${bottom}.`,
    edge: (direction: keyof typeof DIRECTIONS, other: Tile, mine: Part, theirs: Part, partly: boolean) =>
      `${DIRECTIONS[direction]} the ${other}, with its ${mine} ${partly ? 'partly ' : ''}against that tile’s ${theirs}.`,
    onTop: (other: Tile) => `On top of the ${other}.`,
    at: (column: number, row: number) => `Column ${column}, row ${row}.`,
  },
};

export type PlacementMessages = typeof messages;
export const placement: PlacementMessages = messages;
