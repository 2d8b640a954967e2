/** The sentences of a trail, from its codes. */
import { at, isDouble } from '../../../engine';
import type { TrailsMessages } from '../../../i18n/en/trails';
import type { Hint } from '../../../puzzles/trails/hints';
import type { Position, Step, Stuck } from '../../../puzzles/trails/position';
import type { Mark, Square } from '../../../puzzles/trails/types';
import type { Play } from './usePlay';

export const squareInWords = (words: TrailsMessages, [column, row]: Square): string =>
  words.spoken.square(row + 1, column + 1);

export const markInWords = (words: TrailsMessages, mark: Mark): string =>
  words.spoken.mark(mark.pip, squareInWords(words, mark.at));

export function stepInWords(words: TrailsMessages, { tile, inner, outer, from, to }: Step): string {
  const [near, far] = [squareInWords(words, from), squareInWords(words, to)];
  return isDouble(tile) ? words.spoken.double(inner, far) : words.spoken.plain(inner, near, outer, far);
}

export function openEndInWords(words: TrailsMessages, { laid }: Position): string {
  const { outer, to } = at(laid, -1);
  return words.spoken.openEnd(outer, squareInWords(words, to));
}

function stuckInWords({ stuck: words }: TrailsMessages, stuck: Stuck): string {
  switch (stuck.code) {
    case 'broken-mark':
      return words.brokenMark(stuck.mark.pip);
    case 'missed-mark':
      return words.missedMark(stuck.mark.pip);
    case 'no-match':
      return words.noMatch(stuck.pip);
    case 'no-room':
      return stuck.double ? words.noRoomForDouble : words.noRoom;
    case 'too-far':
      return words.tooFar(stuck.mark.pip, stuck.steps, stuck.reach);
  }
}

export function hintInWords({ hints: words }: TrailsMessages, hint: Hint): string {
  const because = (why: string): string =>
    'steps' in hint ? (hint.anywhere ? words.notTile : words.notThere)(hint.tile, why) : why;
  switch (hint.code) {
    case 'gone-wrong':
      return words.goneWrong(hint.step.tile);
    case 'no-room':
      return words.noRoom(hint.tile);
    case 'nothing-follows':
      return words.nothingFollows(hint.tile);
    case 'strands':
      return words.strands(hint.tile, hint.other);
    case 'no-chain':
      return words.noChain(hint.tile);
    case 'covers-mark':
      return because(words.coversMark(hint.mark.pip));
    case 'too-far':
      return because(words.tooFar(hint.mark.pip, hint.reach));
    case 'runs-out':
      return because(words.runsOut(hint.more, hint.byMarks));
    case 'cuts-off':
      return because(words.cutsOff(hint.mark.pip));
    case 'gets-stuck':
      return because(words.getsStuck(hint.within));
    case 'forced':
      return words.forced;
    case 'move':
      return words.move(hint.step.tile);
  }
}

/** What the line beside the table says while the trail is unsolved. `opening` stands there until the first press. */
export function promptOf(words: TrailsMessages, play: Play, opening: string): string {
  const { note, fault, position, picked, places } = play;
  const withObstacle = (text: string): string => (fault ? `${text} ${words.faults[fault.code]}` : text);
  if (note?.kind === 'hint') return withObstacle(hintInWords(words, note.hint));
  if (note?.kind === 'fault') return words.faults[note.fault.code];
  if (note?.kind === 'unclear') return words.prompt.unclear;
  if (note?.kind === 'no-hint') return words.hints.failed;
  if (position.stuck) return withObstacle(stuckInWords(words, position.stuck));
  if (position.laid.length === 1 && !note) return opening;
  if (!picked || places.length === 0) return words.prompt.pick(at(position.laid, -1).outer);
  return (isDouble(picked) ? words.prompt.placeDouble : words.prompt.place)(picked);
}

/** The mark that the prompt speaks of. */
export function markAtIssue({ note, position: { stuck } }: Play): Mark | null {
  if (note) return note.kind === 'hint' && 'mark' in note.hint ? note.hint.mark : null;
  return stuck && 'mark' in stuck ? stuck.mark : null;
}

/** What the table points at beside the prompt, for those who cannot see it. */
export function pointedInWords(words: TrailsMessages, play: Play): string {
  const hint = play.note?.kind === 'hint' ? play.note.hint : null;
  const mark = markAtIssue(play);
  const crosses = hint && 'steps' in hint && !hint.anywhere ? hint.steps : [];
  return [
    mark && `${markInWords(words, mark)}.`,
    hint && 'step' in hint && `${stepInWords(words, hint.step)}.`,
    crosses.length > 0 && words.spoken.crosses(crosses.map(({ to }) => squareInWords(words, to)).join(', ')),
    !play.note && openEndInWords(words, play.position),
  ]
    .filter(Boolean)
    .join(' ');
}
