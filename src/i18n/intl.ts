import { at } from '../engine';

export interface Formats {
  number(value: number, decimals?: number): string;
  /** As it would be typed: 1000, with nothing between the thousands. */
  digits(value: number): string;
  /** With its sign: +1.5. */
  signed(value: number, decimals?: number): string;
  percent(share: number): string;
  /** "70 – 25". In a line that runs right to left, the first is read first too. */
  scores(values: readonly number[]): string;
  /** "Classic · 2 players". A part that is false is left out. */
  facts(...parts: readonly (string | false)[]): string;
  and(items: readonly (string | number)[]): string;
  or(items: readonly (string | number)[]): string;
  date(time: number): string;
  dateTime(time: number): string;
  /** These three take a day's midnight in UTC: "25 December", "December 2026" and "F". */
  day(start: Date): string;
  month(start: Date): string;
  weekday(start: Date): string;
  /** Builds the formatters that a round uses, ahead of their first use. */
  prepare(): void;
}

type Forms = readonly Intl.LDMLPluralRule[];

/** A word for each of a language's plural forms, in their order. */
type Words<Of extends Forms> = { [Index in keyof Of]: string };

/** For a language's own texts, which must give every plural form that it has. */
export interface Counting<Of extends Forms> extends Formats {
  /** The number with the right form of its noun: 1 tile, 2 tiles. */
  readonly count: (value: number, ...words: Words<Of>) => string;
  /** The right form alone. */
  readonly plural: (value: number, ...words: Words<Of>) => string;
}

export type TwoForms = readonly ['one', 'other'];

/** French, Spanish and Portuguese have a third form for whole millions, which the game never counts. */
export const TWO_FORMS: TwoForms = ['one', 'other'];

/** Made on first use: building every formatter at the start is slow on a phone. */
function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

export function formatsFor<Of extends Forms>(locale: string, forms: Of): Counting<Of> {
  const numberFormats = new Map<string, Intl.NumberFormat>();
  function format(value: number, options: Intl.NumberFormatOptions): string {
    const key = JSON.stringify(options);
    const formatter = numberFormats.get(key) ?? new Intl.NumberFormat(locale, options);
    numberFormats.set(key, formatter);
    return formatter.format(value);
  }
  const fixed = (decimals: number): Intl.NumberFormatOptions => ({
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
  const plurals = once(() => new Intl.PluralRules(locale));
  const all = once(() => new Intl.ListFormat(locale, { type: 'conjunction' }));
  const any = once(() => new Intl.ListFormat(locale, { type: 'disjunction' }));
  const day = once(() => new Intl.DateTimeFormat(locale, { dateStyle: 'medium' }));
  const minute = once(() => new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' }));
  const plural: Counting<Of>['plural'] = (value, ...words) => at(words, forms.indexOf(plurals().select(value)));

  return {
    number: (value, decimals = 0) => format(value, fixed(decimals)),
    digits: (value) => format(value, { useGrouping: false }),
    signed: (value, decimals = 0) => format(value, { ...fixed(decimals), signDisplay: 'exceptZero' }),
    percent: (share) => format(share, { style: 'percent' }),
    count: (value, ...words) => `${format(value, fixed(0))} ${plural(value, ...words)}`,
    plural,
    scores: (values) => values.map((value) => format(value, fixed(0))).join(' – '),
    facts: (...parts) => parts.filter(Boolean).join(' · '),
    and: (items) => all().format(items.map(String)),
    or: (items) => any().format(items.map(String)),
    date: (time) => day().format(time),
    dateTime: (time) => minute().format(time),
    day: (start) => start.toLocaleDateString(locale, { timeZone: 'UTC', day: 'numeric', month: 'long' }),
    month: (start) => start.toLocaleDateString(locale, { timeZone: 'UTC', month: 'long', year: 'numeric' }),
    weekday: (start) => start.toLocaleDateString(locale, { timeZone: 'UTC', weekday: 'narrow' }),
    prepare: () => void [format(0, fixed(0)), plurals(), all(), any()],
  };
}

/** A language as the browser asks for it, with its region if it names one: `es-DO` for `es`. */
export const localeOf = (code: string): string =>
  (globalThis.navigator as Navigator | undefined)?.languages.find((tag) =>
    new RegExp(`^${code}-([a-z]{2}|\\d{3})$`, 'i').test(tag),
  ) ?? code;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** NaN unless the text is a whole number, in Western, Arabic or Persian digits. */
export function readWholeNumber(text: string): number {
  const western = text.trim().replace(/[٠-٩۰-۹]/g, (digit) => String(digit.charCodeAt(0) % 16));
  return /^\d+$/.test(western) ? Number(western) : NaN;
}
