import type { Messages } from './en';

export type { Messages } from './en';
export type { CardKey, Explained, Who } from './types';

export interface Language {
  /** In the language itself. */
  readonly name: string;
  readonly isRightToLeft?: true;
  load(): Promise<Messages>;
}

export const LANGUAGES: ReadonlyMap<string, Language> = new Map([
  ['en', { name: 'English', load: async () => (await import('./en')).en }],
  ['fr', { name: 'Français', load: async () => (await import('./fr')).fr }],
  ['es', { name: 'Español', load: async () => (await import('./es')).es }],
  ['pt', { name: 'Português', load: async () => (await import('./pt')).pt }],
  ['ru', { name: 'Русский', load: async () => (await import('./ru')).ru }],
  ['ar', { name: 'العربية', isRightToLeft: true, load: async () => (await import('./ar')).ar }],
]);

/** What shows when the wanted language cannot be loaded. Every offline copy has it. */
export const FALLBACK_LANGUAGE = 'en';

/** The first of these tags (`fr`, `es-MX`) that we speak. */
export const matchLanguage = (tags: readonly string[]): string | undefined =>
  tags.map((tag) => tag.toLowerCase().replace(/[-_].*/, '')).find((code) => LANGUAGES.has(code));
