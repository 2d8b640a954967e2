import { createContext, use, type Context } from 'react';
import { createStore, type StoreApi } from 'zustand';
import { FALLBACK, LANGUAGES, matchLanguage, type Messages } from '../../i18n';
import { isAtRisk } from '../../state/notices';
import type { State } from '../../state/state';

type Loaded = typeof FALLBACK;

export const LanguageContext: Context<Loaded> = createContext(FALLBACK);

export const useMessages = (): Messages => use(LanguageContext).messages;

export const useLanguageCode = (): string => use(LanguageContext).code;

export interface Language {
  readonly shown: StoreApi<Loaded>;
  /** Loads the language that the settings, or else the browser, ask for. */
  sync(): Promise<void>;
  /** The setting changes only once the language has come, so choosing one while offline changes nothing. */
  choose(code: string): Promise<void>;
}

const isServerThere = (): Promise<boolean> =>
  fetch(location.pathname, { method: 'HEAD', cache: 'no-store' }).then(
    ({ ok }) => ok,
    () => false,
  );

export function createLanguage({ preferences, notices }: State): Language {
  const wantedLanguage = (): string =>
    matchLanguage([preferences.settingsStore.getState().language ?? '', ...navigator.languages]) ?? FALLBACK.code;
  const shown = createStore(() => FALLBACK);
  const failed = new Set<string>();

  /** Null, with a notice, if it cannot be had. */
  async function load(code: string): Promise<Messages | null> {
    const isRetry = failed.has(code);
    try {
      return (await LANGUAGES.get(code)?.load()) ?? null;
    } catch {
      failed.add(code);
      // A browser may remember a failed import for as long as the page lives. Only a new page then fetches it again.
      if (isRetry && (await isServerThere()) && !isAtRisk(notices.noticesStore.getState().notices)) {
        location.reload();
        preferences.changeSettings({ language: code });
      } else notices.notify({ kind: 'language-failed' });
      return null;
    }
  }

  async function sync(): Promise<void> {
    const code = wantedLanguage();
    const messages = await load(code);
    if (!messages || code !== wantedLanguage()) return;
    document.documentElement.lang = code;
    document.dir = LANGUAGES.get(code)?.isRightToLeft ? 'rtl' : 'ltr';
    // An iPhone names the installed game by this, and reads no translations from the manifest.
    document.querySelector('meta[name="apple-mobile-web-app-title"]')?.setAttribute('content', messages.app.name);
    shown.setState({ code, messages });
  }

  async function choose(code: string): Promise<void> {
    if (!(await load(code))) return;
    preferences.changeSettings({ language: code });
    await sync();
  }

  return { shown, sync, choose };
}
