import { at, HUMAN, PARTNER, sidePips, type AwardKind, type Round } from '../../engine';
import { earningsIn, isWon } from './fault';
import type { Line } from './lines';
import type { Theme } from './types';

type Test = (line: Line) => boolean;

const ends =
  (test: (end: Round) => boolean): Test =>
  (line) =>
    test(at(line, -1));

const goesOut = (seat: number): Test => ends(({ result, turn }) => result?.end === 'out' && turn === seat);

const winsBlock = (end: Round): boolean => end.result?.end === 'blocked' && isWon(end);

const earns =
  (kind: AwardKind): Test =>
  (line) =>
    earningsIn(line, true).some(({ award }) => award === kind);

function winsWithHeavierPair(end: Round): boolean {
  const pips = sidePips(end.rules, end.hands);
  return winsBlock(end) && at(pips, 0) > at(pips, 1);
}

/** Whether a line, from the solver's first move on, shows a theme. */
export const SHOWS: Readonly<Record<Theme, Test>> = {
  out: goesOut(HUMAN),
  partner: goesOut(PARTNER),
  block: ends(winsBlock),
  starve: (line) => line[1]?.history.at(-1)?.move.kind === 'pass',
  fives: (line) => earns('count')(line.slice(0, 1)),
  shed: ends((end) => !isWon(end)),
  capicua: earns('capicua'),
  chuchazo: earns('chuchazo'),
  passAround: earns('passAround'),
  lightestHand: ends(winsWithHeavierPair),
};
