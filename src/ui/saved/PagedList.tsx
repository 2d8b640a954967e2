import { useState, type ReactElement } from 'react';
import { Button } from '../kit/controls';
import { useMessages } from '../services/app';
import matchStyles from './match.module.css';

const PAGE_SIZE = 30;

interface PagedListProps<Item> {
  readonly items: readonly Item[];
  /** Gives an item's row, with its key. */
  readonly children: (item: Item) => ReactElement;
}

export function PagedList<Item>({ items, children: rowOf }: PagedListProps<Item>): ReactElement {
  const t = useMessages();
  const [shown, setShown] = useState(PAGE_SIZE);
  return (
    <>
      <ul className={matchStyles.list} data-part="match-list">
        {items.slice(0, shown).map(rowOf)}
      </ul>
      {items.length > shown && (
        <Button onClick={() => setShown(shown + PAGE_SIZE)}>{t.matches.showMore(items.length - shown)}</Button>
      )}
    </>
  );
}
