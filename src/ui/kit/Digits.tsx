import { useMessages } from '../services/messages';

/** A number that stands by itself, in the digits of the player's language. */
export const Digits = ({ of }: { readonly of: number }): string => useMessages().f.digits(of);
