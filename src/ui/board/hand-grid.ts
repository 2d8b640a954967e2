const TOUCH_PX = 44;
const WIDEST_CELL_PX = 76;

export interface HandGrid {
  readonly rows: number;
  readonly columns: number;
  /** A button's width. */
  readonly cell: number;
}

/** As few rows as leave every tile a finger's width, and at most three. */
export function handGrid(count: number, width: number): HandGrid {
  const rows = Math.min(3, Math.max(1, Math.ceil(count / Math.max(1, Math.floor(width / TOUCH_PX)))));
  const columns = Math.max(1, Math.ceil(count / rows));
  return { rows, columns, cell: Math.min(WIDEST_CELL_PX, Math.floor(width / columns)) };
}
