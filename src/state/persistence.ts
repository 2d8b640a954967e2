import { createStore, type StoreApi } from 'zustand';
import { ASKED_TO_PERSIST } from '../storage/registry';

/** Whether the browser has promised not to clear what the game stores. */
export interface Persistence {
  /** Null until the browser has answered. */
  readonly persistedStore: StoreApi<boolean | null>;
  /** Chromium and Safari decide in silence, by how much the game is used, so a later answer may be a better one. */
  readonly askToPersist: () => void;
}

export function createPersistence(): Persistence {
  const persistedStore = createStore<boolean | null>(() => null);

  /** A page that is not served securely has no `navigator.storage`, which is as good as a refusal. */
  async function follow(answer: Promise<boolean>): Promise<void> {
    if (await answer.catch(() => false)) persistedStore.setState(true);
    else persistedStore.setState((known) => known ?? false);
  }

  async function ask(): Promise<boolean> {
    // Firefox puts the question to the player.
    if (navigator.userAgent.includes('Firefox/')) {
      if (localStorage.getItem(ASKED_TO_PERSIST)) return false;
      localStorage.setItem(ASKED_TO_PERSIST, 'true');
    }
    return navigator.storage.persist();
  }

  const askToPersist = (): void => void (persistedStore.getState() || follow(ask()));
  const check = async (): Promise<boolean> => navigator.storage.persisted();
  void follow(check());
  window.addEventListener('appinstalled', askToPersist);
  return { persistedStore, askToPersist };
}
