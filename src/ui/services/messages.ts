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

  async function sync(): Promise<void> {
    const code = wantedLanguage();
    const isRetry = failed.has(code);
    try {
      const messages = await LANGUAGES.get(code)?.load();
      if (!messages || code !== wantedLanguage()) return;
      document.documentElement.lang = code;
      shown.setState({ code, messages });
    } catch {
      failed.add(code);
      // A browser may remember a failed import for as long as the page lives. Only a new page then fetches it again.
      if (isRetry && (await isServerThere()) && !isAtRisk(notices.noticesStore.getState().notices)) location.reload();
      else notices.notify({ kind: 'language-failed' });
    }
  }

  return { shown, sync };
}
