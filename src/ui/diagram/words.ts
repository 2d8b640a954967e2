import type { AllMessages } from '../../i18n';
import { describe, tileAt, type Point, type Position, type Table, type Verdict } from '../../puzzles/placement';

export function reasonFor(t: AllMessages, verdict: Verdict): string {
  const { reasons } = t.placement;
  switch (verdict.code) {
    case 'first':
    case 'apart':
      return reasons[verdict.code];
    case 'overlaps':
    case 'touches':
      return reasons[verdict.code](tileAt(verdict.other));
    case 'shuts':
      return reasons.shuts(verdict.end.pip);
    default:
      return reasons.joins[verdict.code](verdict.mine.pip, verdict.theirs.pip);
  }
}

/** Columns and rows count from `origin`. */
export function positionInWords(t: AllMessages, table: Table, position: Position, origin: Point): string {
  const { spoken } = t.placement;
  const { upright, first, second, column, row, contacts } = describe(table, position, origin);
  const touching = contacts.map((contact) =>
    contact.kind === 'on-top'
      ? spoken.onTop(contact.other)
      : spoken.edge(contact.direction, contact.other, contact.mine, contact.theirs, contact.partly),
  );
  return [...touching, spoken[upright ? 'upright' : 'flat'](first, second), spoken.at(column, row)].join(' ');
}

/** A tile of the table, with those it touches that were laid before it. */
export function tileInWords(t: AllMessages, table: Table, tile: Position, origin: Point): string {
  const earlier = table.slice(0, table.indexOf(tile));
  return t.placement.spoken.tile(tileAt(tile), positionInWords(t, earlier, tile, origin));
}
