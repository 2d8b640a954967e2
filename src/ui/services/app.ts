import './preact-options';
import { createContext, use, type Context } from 'react';
import { useStore, type StoreApi } from 'zustand';
import type { Messages } from '../../i18n';
import type { Scene } from '../../scene/scene';
import { INSTANT_CLOCK } from '../../state/clock';
import { createDirector, type Director } from '../../state/director';
import { createInstalling, type Installing } from '../../state/install';
import { createOffline, type Offline } from '../../state/offline';
import type { Platform } from '../../state/platform';
import type { Session } from '../../state/session';
import { createState, type State } from '../../state/state';
import type { Days } from '../../storage/daily';
import type { Progress } from '../../storage/progress';
import type { Settings } from '../../storage/settings';
import { TRAILS, type Trails } from '../../storage/trails';
import { createAnchors, type Anchors } from './anchors';
import { createInput, type Input } from './input';
import { createLanguage, type Language } from './language';
import { createMotion, type Motion } from './motion';
import { createSound, type Sound } from './sound';
import { createSpeech, type Speech } from './speech';
import { createTaps, type Taps } from './taps';

/** All that outlasts a screen: the tab's state, and the page's ways to be seen, heard and handled. */
export interface App extends State {
  readonly offline: Offline;
  readonly installing: Installing;
  readonly language: Language;
  readonly speech: Speech;
  readonly sound: Sound;
  readonly motion: Motion;
  readonly input: Input;
  readonly taps: Taps;
  readonly anchors: Anchors;
  readonly director: Director;
  /** A part whose code loads on demand. It is made when it is first asked for, and is the same one from then on. */
  readonly part: <Part>(create: (app: App) => Part) => Part;
}

export function createApp(platform: Platform): App {
  const state = createState(platform);
  const motion = createMotion(state.clock);
  const parts = new Map<unknown, unknown>();
  const app: App = {
    ...state,
    offline: createOffline(state.notices),
    installing: createInstalling(window),
    language: createLanguage(state),
    speech: createSpeech(),
    sound: createSound(state),
    motion,
    input: createInput(),
    taps: createTaps(state.clock),
    anchors: createAnchors(),
    director: createDirector(state, () => (motion.isOn() ? state.clock : INSTANT_CLOCK)),
    part<Part>(create: (app: App) => Part): Part {
      if (!parts.has(create)) parts.set(create, create(app));
      return parts.get(create) as Part;
    },
  };
  return app;
}

export const AppContext: Context<App | null> = createContext<App | null>(null);

function provided<Value>(value: Value | null): Value {
  if (!value) throw new Error('This component must be rendered inside the shell.');
  return value;
}

export const useApp = (): App => provided(use(AppContext));

/** Gives the whole of a store or a piece of it, and draws the component again when that changes. */
interface Watch<Values> {
  (): Values;
  <Piece>(pick: (values: Values) => Piece): Piece;
}

function watching<Values>(storeOf: (app: App) => StoreApi<Values>): Watch<Values> {
  return function useWatched(pick = (values: Values): unknown => values) {
    return useStore(storeOf(useApp()), pick);
  } as Watch<Values>;
}

export const useSettings: Watch<Settings> = watching((app) => app.preferences.settingsStore);
export const useProgress: Watch<Progress> = watching((app) => app.preferences.progressStore);
export const useDays: Watch<Days> = watching((app) => app.days.daysStore);
export const useTrails: Watch<Trails> = watching((app) => app.preferences.stateOf(TRAILS).store);
export const useSession: Watch<Session> = watching((app) => app.session.sessionStore);
export const useScene: Watch<Scene | null> = watching((app) => app.director.scene);

export const MessagesContext: Context<Messages | null> = createContext<Messages | null>(null);

export const useMessages = (): Messages => provided(use(MessagesContext));

export const useLanguageCode = (): string => useStore(useApp().language.shown, ({ code }) => code);

export const useSpeak = (): Speech['speak'] => useApp().speech.speak;
