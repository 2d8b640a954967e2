import { createStore, type StoreApi } from 'zustand';
import { FALLBACK_LANGUAGE, LANGUAGES, matchLanguage, type Messages } from '../../i18n';
import { isAtRisk } from '../../state/notices';
import type { State } from '../../state/state';

export interface Language {
  /** Null until the first language has come. */
  readonly shown: StoreApi<{ code: string; messages: Messages | null }>;
  /** Loads the language that the settings, or else the browser, ask for. */
  sync(): Promise<void>;
  /** The setting changes only once the language has come, so choosing one while offline changes nothing. */
  choose(code: string): Promise<void>;
}

const isServerThere = async (): Promise<boolean> =>
  (await fetch(location.pathname, { method: 'HEAD', cache: 'no-store' }).catch(() => null))?.ok ?? false;

export function createLanguage({ preferences, notices }: State): Language {
  const wanted = (): string =>
    matchLanguage([preferences.settingsStore.getState().language ?? '', ...navigator.languages]) ?? FALLBACK_LANGUAGE;
  const shown: Language['shown'] = createStore(() => ({ code: FALLBACK_LANGUAGE, messages: null }));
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

  function show(code: string, messages: Messages | null): void {
    if (!messages) return;
    document.documentElement.lang = code;
    document.dir = LANGUAGES.get(code)?.isRightToLeft ? 'rtl' : 'ltr';
    // An iPhone names the installed game by this, and reads no translations from the manifest.
    document.querySelector('meta[name="apple-mobile-web-app-title"]')?.setAttribute('content', messages.app.name);
    shown.setState({ code, messages });
  }

  async function sync(): Promise<void> {
    const code = wanted();
    const messages = await load(code);
    if (code === wanted()) show(code, messages);
    if (!shown.getState().messages) show(FALLBACK_LANGUAGE, await load(FALLBACK_LANGUAGE));
  }

  async function choose(language: string): Promise<void> {
    const messages = await load(language);
    if (messages) preferences.changeSettings({ language });
    show(language, messages);
  }

  preferences.settingsStore.subscribe((now, before) => now.language !== before.language && void sync());
  return { shown, sync, choose };
}
