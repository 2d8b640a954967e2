import { createContext, use, useLayoutEffect, useRef, type Context, type RefObject } from 'react';
import { createLanguage, type Language } from './messages';
import { createMotion, type Motion } from './motion';
import { createSound, type Sound } from './sound';
import { createSpeech, type Speech } from './speech';
import { createInput, type Input } from './input';

/** What outlasts a screen and is shared by all of them. Each `App` has its own. */
export interface Services {
  readonly language: Language;
  readonly speech: Speech;
  readonly sound: Sound;
  readonly motion: Motion;
  readonly input: Input;
  /** What a screen wants to find again when the player comes back to it, under a key of its choice. */
  readonly memory: Map<string, unknown>;
}

export const createServices = (): Services => ({
  language: createLanguage(),
  speech: createSpeech(),
  sound: createSound(),
  motion: createMotion(),
  input: createInput(),
  memory: new Map(),
});

export const ServicesContext: Context<Services | null> = createContext<Services | null>(null);

export function useServices(): Services {
  const services = use(ServicesContext);
  if (!services) throw new Error('This component must be rendered inside a ServicesContext.');
  return services;
}

export const useSpeak = (): Speech['speak'] => useServices().speech.speak;

/** A ref for the element of a screen or a sheet, which brings it in when it first appears. */
export function useEntrance<Kind extends HTMLElement>(kind: Parameters<Motion['enter']>[1]): RefObject<Kind | null> {
  const { motion } = useServices();
  const ref = useRef<Kind>(null);
  useLayoutEffect(() => motion.enter(ref.current, kind), [motion, kind]);
  return ref;
}
