import type { Messages } from '../../i18n';
import type { Point } from '../../layout/geometry';
import { describe, tileAt, type Mistake, type Table, type TileRect, type Verdict } from '../../puzzles/placement';

export function reasonFor(t: Messages, verdict: Verdict): string {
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
      if (verdict.lookalike)
        return reasons.lookalike(tileAt(verdict.lookalike.double), tileAt(verdict.lookalike.later));
      return reasons.joins[verdict.code](verdict.mine.pip, verdict.theirs.pip);
  }
}

/** On a finished table no tile stands out as the new one, so this names it. */
export function mistakeInWords(t: Messages, { tile, verdict }: Mistake): string {
  const { misplaced, misjoined } = t.placement.outcome;
  const culprit = 'mine' in verdict ? misjoined(tileAt(tile), tileAt(verdict.other)) : misplaced(tileAt(tile));
  return `${culprit} ${reasonFor(t, verdict)}`;
}

/** Columns and rows count from `origin`. */
export function positionInWords(t: Messages, table: Table, position: TileRect, origin: Point): string {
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
export function tileInWords(t: Messages, table: Table, tile: TileRect, origin: Point): string {
  const earlier = table.slice(0, table.indexOf(tile));
  return t.placement.spoken.tile(tileAt(tile), positionInWords(t, earlier, tile, origin));
}
