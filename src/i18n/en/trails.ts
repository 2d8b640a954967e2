import type { Pip, Tile } from '../../engine';
import { f } from './formats';

const tiles = (count: number): string => f.count(count, 'tile', 'tiles');

const messages = {
  endlessNumber: (number: number) => `Endless trail ${f.number(number)}`,
  level: (level: number) => `Level ${level}`,
  ofToday: 'Today’s trail',
  ofDay: (day: string) => `Trail of ${day}`,
  /** A name must fit a phone's title bar, and its lesson two lines. */
  chapters: {
    corners: { name: 'Corners', lesson: 'Lay every tile, and cover each gold mark with its own number.' },
    doubles: { name: 'Doubles need room', lesson: 'A double lies crosswise, and needs room on both sides.' },
    order: { name: 'The order of the rack', lesson: 'Look at the numbers first: which order uses every tile?' },
    counting: { name: 'Counting squares', lesson: 'Count the squares to each mark. A tile goes two, a double one.' },
    touching: { name: 'Not touching', lesson: 'The line may not touch itself, except at a corner.' },
    'way-out': { name: 'Leaving a way out', lesson: 'Before you go into a tight spot, see how you will get out.' },
  },
  list: {
    unaided: (count: number) => `${f.number(count)} without a hint`,
    standing: { solved: 'Solved', unaided: 'Solved without a hint' },
    endlessAbout: 'Always a new one, at the level that you choose.',
    solved: (count: number) => `${f.number(count)} solved`,
    solvedOf: (count: number, all: number) => `${count} of ${all} solved`,
    all: 'All trails',
  },
  missing: {
    title: 'No such trail',
    text: (given: string, last: number) =>
      `There is no trail "${given}". The course runs from 1 to ${last}, and a link to another trail may have been cut short.`,
    failed: 'This trail could not be made. Nothing is lost.',
  },
  actions: {
    undo: 'Undo',
    restart: 'Restart',
    hint: 'Hint',
    more: 'Go on',
    show: 'Show me',
    fix: 'Fix it',
    next: 'Next trail',
    again: 'Again',
    options: 'Help and link',
    clock: 'Show a clock',
    link: 'Link to this trail',
  },
  help: [
    'Lay the whole rack as one line, starting from the tile on the table.',
    'Each gold mark must end up under a half that shows its number.',
    'Go round the cups. A tile touches only the one that it joins.',
    'A double lies crosswise, and the line goes straight on after it.',
    'Only the middle of a double may lie on a mark.',
    'Tap a tile on the table to take the line back to it.',
  ],
  keys: 'Keys: the arrows choose, Enter picks and lays, Backspace undoes, and T gives a hint.',
  prompt: {
    goal: 'Lay every tile, and cover each mark with its own number.',
    pick: (pip: Pip) => `Pick a tile with a ${pip}.`,
    place: (tile: Tile) => `Tap where the far end of the ${tile} goes.`,
    placeDouble: (tile: Tile) => `Tap where the middle of the ${tile} goes.`,
    unclear: 'It can go several ways from there. Tap where its far end goes.',
    solved: 'Solved!',
    unaided: 'Solved without a hint!',
    chapterDone: (chapter: string) => `That ends the chapter “${chapter}”.`,
    courseDone: 'You have solved the whole course.',
  },
  faults: {
    mismatch: 'Halves that touch must show the same number.',
    apart: 'A tile must join the open end.',
    crooked: 'Go straight on or round a corner, never alongside.',
    'straight-on': 'After a double, the line goes straight on.',
    double: 'A double lies crosswise and centred.',
    overlaps: 'Another tile lies there.',
    touches: 'A tile may touch only the one that it joins.',
    edge: 'It would hang over the edge.',
    cup: 'A cup is in the way.',
    'half-on-mark': 'Only the middle of a double may lie on a mark.',
  },
  stuck: {
    brokenMark: (pip: Pip) => `The marked ${pip} is under another number.`,
    missedMark: (pip: Pip) => `No tile is left for the marked ${pip}.`,
    noMatch: (pip: Pip) => `Stuck: no tile is left with a ${pip}.`,
    noRoom: 'Stuck: there is no room for the next tile.',
    noRoomForDouble: 'Stuck: there is no room for the double.',
    tooFar: (pip: Pip, steps: number, reach: number) =>
      `The marked ${pip} is ${steps} squares away, and your tiles reach only ${reach}.`,
  },
  hints: {
    goneWrong: (tile: Tile) => `The line goes wrong at the ${tile}. All before it is right.`,
    noRoom: (tile: Tile) => `The ${tile} has no room here.`,
    nothingFollows: (tile: Tile) => `Not the ${tile}: after it, no tile matches.`,
    strands: (tile: Tile, other: Tile) => `Not the ${tile}: after it, the ${other} could never be laid.`,
    noChain: (tile: Tile) => `Not the ${tile}: after it, the rest make no single line.`,
    /** One of the reasons below follows. */
    notTile: (tile: Tile, why: string) => `Not the ${tile}: ${why}.`,
    notThere: (tile: Tile, why: string) => `If the ${tile} ends on a red cross, ${why}.`,
    coversMark: (pip: Pip) => `it puts another number on the marked ${pip}`,
    tooFar: (pip: Pip, reach: number) =>
      `the marked ${pip} is too far, since the rest go only ${f.count(reach, 'square', 'squares')}`,
    runsOut: (more: number, byMarks: boolean) =>
      `${more === 0 ? 'nothing can' : `at most ${tiles(more)} can`} follow it${byMarks ? ' without spoiling a mark' : ''}`,
    cutsOff: (pip: Pip) => `the marked ${pip} can then no longer be met`,
    getsStuck: (within: number) =>
      within === 0 ? 'the line is stuck at once' : `however you go on, you are stuck within ${tiles(within)}`,
    failed: 'No hint could be worked out. Try again.',
    forced: 'Only one tile fits here, and in only one place.',
    move: (tile: Tile) => `So the ${tile} goes here.`,
  },
  spoken: {
    table: 'The table',
    rack: 'Your tiles',
    places: 'Places',
    size: (rows: number, columns: number) => `${rows} rows and ${columns} columns, counted from the top left.`,
    square: (row: number, column: number) => `row ${row} column ${column}`,
    cups: (squares: string) => `Cups: ${squares}.`,
    mark: (pip: Pip, square: string) => `Mark ${pip} at ${square}`,
    states: { open: 'not yet covered', met: 'met', broken: 'covered wrongly' },
    plain: (inner: Pip, from: string, outer: Pip, to: string) => `${inner} at ${from}, ${outer} at ${to}`,
    double: (pip: Pip, square: string) => `Double ${pip} with its middle at ${square}`,
    openEnd: (pip: Pip, square: string) => `The open end is the ${pip} at ${square}.`,
    backTo: (tile: string) => `${tile}. Take the line back to it`,
    lift: (tile: string) => `${tile}. Take it back`,
    ruledOut: 'ruled out',
    crosses: (squares: string) => `Crosses: ${squares}.`,
    fits: 'fits',
    time: 'Time',
  },
};

export type TrailsMessages = typeof messages;
export const trails: TrailsMessages = messages;
