import { basename } from 'node:path';

/**
 * The name that a style module's class gets in the page: `.place` in `table.module.css` becomes `table-place`. A test
 * holds that no two come out alike, so they need no hash, which would weigh on the first script.
 */
export function scopedName(name: string, file: string): string {
  const owner = basename(file).replace(/\.module\.css.*/, '');
  const own = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return own === owner ? own : `${owner}-${own}`;
}
