import type { ReactElement, ReactNode } from 'react';
import { useMessages } from '../services/app';
import { classes } from './classes';

interface DataTableProps {
  readonly columns: readonly string[];
  /** The first cell of each names its row. */
  readonly rows: readonly (readonly ReactNode[])[];
  readonly label?: string;
  readonly caption?: string;
  readonly className?: string;
}

export function DataTable({ columns, rows, label, caption, className }: DataTableProps): ReactElement {
  const { f } = useMessages();
  const cell = (content: ReactNode, column: number, scope?: 'col' | 'row'): ReactElement => {
    const Cell = scope && content !== '' ? 'th' : 'td';
    return (
      <Cell key={column} scope={Cell === 'th' ? scope : undefined}>
        {typeof content === 'number' ? f.number(content) : content}
      </Cell>
    );
  };
  return (
    <table className={classes('data-table', className)} aria-label={label}>
      {caption && <caption>{caption}</caption>}
      <thead>
        <tr>{columns.map((name, column) => cell(name, column, 'col'))}</tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>{row.map((content, column) => cell(content, column, column === 0 ? 'row' : undefined))}</tr>
        ))}
      </tbody>
    </table>
  );
}
