import type { Database } from './database';
import { readItem, toContent, type Collection, type Item } from './kind';

/** The items of any collection in the registry. Both functions reject when the browser refuses. */

/** Items that this release cannot read are left where they are. */
export async function allItems<Value extends Item>(db: Database, kind: Collection<Value>): Promise<Value[]> {
  const contents: unknown[] = await db.read(async (reading) => reading.store(kind).getAll());
  return contents.flatMap((content) => {
    const item = readItem(kind, content);
    return item.ok ? [item.value] : [];
  });
}

/** Reads and writes in one transaction. An item from a newer release is left as it is. */
export function changeItem<Value extends Item>(
  db: Database,
  kind: Collection<Value>,
  id: string,
  change: (stored: Value | null) => Value,
): Promise<void> {
  return db.write(async (writing) => {
    const stored = readItem(kind, await writing.get(kind, id));
    if (stored.ok || stored.error !== 'newer')
      writing.put(kind, toContent(kind, change(stored.ok ? stored.value : null)));
  });
}
