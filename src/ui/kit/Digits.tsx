import type { ReactElement } from 'react';
import { useMessages } from '../services/app';

/** A number that stands by itself, in the language's digits. It has an element of its own, as any text that changes. */
export const Digits = ({ of }: { readonly of: number }): ReactElement => (
  <data value={of}>{useMessages().f.digits(of)}</data>
);
