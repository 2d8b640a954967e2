import { vi } from 'vitest';

/** How the call fails: it throws, its transaction is aborted, or it and the next dozen calls throw. */
export const WAYS = ['throws', 'aborts', 'lasts'] as const;

export function failCall(number: number, way: (typeof WAYS)[number], localStorage?: Storage) {
  const calls = { made: 0 };
  const targets: [object, string[]][] = [
    [indexedDB, ['open']],
    [IDBDatabase.prototype, ['transaction']],
    [IDBObjectStore.prototype, ['get', 'getAll', 'getAllKeys', 'put', 'delete']],
    [IDBIndex.prototype, ['getAll', 'getAllKeys', 'count', 'openCursor']],
  ];
  if (localStorage) targets.push([localStorage, ['getItem', 'setItem']]);
  for (const [target, methods] of targets as [Record<string, (...args: unknown[]) => unknown>, string[]][]) {
    for (const method of methods) {
      const real = target[method]!;
      vi.spyOn(target, method).mockImplementation(function (this: unknown, ...args) {
        const late = calls.made++ - number;
        if (late < 0 || late > (way === 'lasts' ? 12 : 0)) return real.apply(this, args);
        if (way !== 'aborts' || !(this instanceof IDBObjectStore)) throw new DOMException('Refused', 'UnknownError');
        const request = real.apply(this, args);
        this.transaction.abort();
        return request;
      });
    }
  }
  return calls;
}
