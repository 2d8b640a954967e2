import type { Result } from './types';

export const ok = <Value>(value: Value): Result<Value, never> => ({ ok: true, value });

export const fail = <const Failure>(error: Failure): Result<never, Failure> => ({ ok: false, error });

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
