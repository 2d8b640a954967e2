import { create } from 'zustand';
import { FALLBACK, LANGUAGES, matchLanguage, type Messages } from '../../i18n';
import { notify } from '../../store/notices';
import { useSettings } from '../../store/preferences';

const useLanguage = create(() => FALLBACK);

export const useMessages = (): Messages => useLanguage((language) => language.messages);

export const useLanguageCode = (): string => useLanguage((language) => language.code);

const wantedLanguage = (): string =>
  matchLanguage([useSettings.getState().language ?? '', ...navigator.languages]) ?? FALLBACK.code;

/** Loads the language that the settings, or else the browser, ask for. */
export async function syncLanguage(): Promise<void> {
  const code = wantedLanguage();
  try {
    const messages = await LANGUAGES.get(code)?.load();
    if (!messages || code !== wantedLanguage()) return;
    document.documentElement.lang = code;
    useLanguage.setState({ code, messages });
  } catch {
    notify({ kind: 'language-failed' });
  }
}
