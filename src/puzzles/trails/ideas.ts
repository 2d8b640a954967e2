/** What kind of reasoning a trail asks for, read from the ways in which its wrong lines come to an end. */
import { at, hasPip, isDouble } from '../../engine';
import { overlaps } from '../../layout/geometry';
import type { Idea } from './chapters';
import type { Place } from './grid';
import { NONE, type Line, type Way } from './line';
import { someWrongWay } from './solver';

export interface Reasoning {
  /** How much each idea is needed: about one for each wrong tile that it takes back. */
  readonly needs: Readonly<Record<Idea, number>>;
  /** The steps at which a wrong way is not at once a dead end. */
  readonly choices: number;
  /** How many wrong tiles can be laid in all without a dead end. */
  readonly wrongTiles: number;
}

/** Why nothing can follow. Null if it is only that a mark is in the way. */
function ideaAtEnd(line: Line): Idea | null {
  const matching = line.rack().filter((tile) => hasPip(tile, line.last.outer));
  if (matching.length === 0) return 'order';
  const ways = line.ways();
  if (ways.length > 0) return ways.some((way) => line.spoiledBy(way) === NONE) ? 'counting' : null;
  if (matching.every(isDouble)) return 'doubles';
  const places = line.grid.after(line.last.place, false);
  const isClear = (place: Place): boolean =>
    line.obstacle(place) === NONE && !line.laid.some((way) => overlaps(way.place, place));
  return places.some(isClear) ? 'touching' : 'way-out';
}

export function reasoningOf(line: Line, solution: readonly Way[]): Reasoning {
  const needs = { corners: 0, doubles: 0, order: 0, counting: 0, touching: 0, 'way-out': 0 };
  const choices = new Set<Way>();
  let wrongTiles = 0;

  function longest(): { length: number; idea: Idea | null } {
    wrongTiles++;
    const rests = line.ways().flatMap((way) => line.trying(way, () => (line.isAtDeadEnd() ? [] : longest())));
    if (rests.length === 0) return { length: 1, idea: ideaAtEnd(line) };
    const { length, idea } = rests.reduce((best, rest) => (rest.length > best.length ? rest : best));
    return { length: length + 1, idea };
  }

  someWrongWay(line, solution, (right) => {
    if (line.isAtDeadEnd()) return false;
    choices.add(right);
    const { length, idea } = longest();
    if (idea) needs[idea] += length;
    return false;
  });
  const headings = [line.last, ...solution].map(({ place }) => place.heading);
  needs.corners = solution.filter(({ place }, index) => place.heading !== at(headings, index)).length;
  return { needs, choices: choices.size, wrongTiles };
}
