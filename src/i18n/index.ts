import { core, type Messages } from './en';

export type { Messages } from './en';
export type { AllMessages } from './en/all';
export type { Explained, Who } from './types';

export interface Language {
  /** In the language itself. */
  readonly name: string;
  readonly isRightToLeft?: true;
  load(): Promise<Messages>;
}

/** English is always at hand, since it is what shows when another language cannot be loaded. */
export const LANGUAGES: ReadonlyMap<string, Language> = new Map([
  ['en', { name: 'English', load: () => Promise.resolve(core) }],
  ['fr', { name: 'Français', load: async () => (await import('./fr')).fr }],
  ['es', { name: 'Español', load: async () => (await import('./es')).es }],
  ['pt', { name: 'Português', load: async () => (await import('./pt')).pt }],
  ['ru', { name: 'Русский', load: async () => (await import('./ru')).ru }],
  ['ar', { name: 'العربية', isRightToLeft: true, load: async () => (await import('./ar')).ar }],
]);

export const FALLBACK: { readonly code: string; readonly messages: Messages } = { code: 'en', messages: core };

/** The first of these tags (`fr`, `es-MX`) that we speak. */
export const matchLanguage = (tags: readonly string[]): string | undefined =>
  tags.map((tag) => tag.toLowerCase().replace(/[-_].*/, '')).find((code) => LANGUAGES.has(code));
