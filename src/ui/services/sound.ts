import { seededRandom } from '../../engine';
import type { State } from '../../state/state';
import { SAMPLE_RATE, synthesise, type Effect } from './synthesis';

/** How long the device is kept awake after a sound. */
const AWAKE_MS = 20_000;

/** No two tiles sound quite alike, so a clack's pitch strays by up to this many hundredths of a semitone. */
const MOST_DETUNE = 120;

const VIBRATIONS: Partial<Record<Effect, number[]>> = {
  clack: [12],
  slam: [45],
  knock: [25, 120, 25],
  win: [30, 60, 30, 60, 80],
  bigWin: [30, 60, 30, 60, 30, 60, 120],
};

/**
 * Browsers on computers have `vibrate` too, and do nothing with it. A touch screen is the nearest sign of a motor.
 * Firefox on Android has both, and still never vibrates.
 */
export const canVibrate = (): boolean =>
  'vibrate' in navigator && matchMedia('(pointer: coarse)').matches && !navigator.userAgent.includes('Firefox/');

export interface Sound {
  /** Opening the device holds the page up for as much as a tenth of a second, so it is done before a round. */
  prepare(): void;
  /** With its vibration, as far as the settings allow each. */
  play(effect: Effect, delaySeconds?: number): void;
}

export function createSound({ preferences, clock }: State): Sound {
  if (clock.isInstant) return { prepare: () => undefined, play: () => undefined };
  const buffers = new Map<Effect, AudioBuffer>();
  const random = seededRandom('pitch');
  let opened: AudioContext | undefined;
  let sleepTimer: ReturnType<typeof setTimeout> | undefined;

  /** Opens the sound device, or keeps it awake. It sleeps again when it has had nothing to play for a while. */
  function wake(): AudioContext {
    const audio = (opened ??= new AudioContext());
    clearTimeout(sleepTimer);
    sleepTimer = setTimeout(() => audio.suspend().catch(() => undefined), AWAKE_MS);
    return audio;
  }

  function bufferOf(effect: Effect): AudioBuffer {
    const known = buffers.get(effect);
    if (known) return known;
    const samples = synthesise(effect);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
    buffer.copyToChannel(samples, 0);
    buffers.set(effect, buffer);
    return buffer;
  }

  return {
    prepare() {
      try {
        if (!preferences.settingsStore.getState().sound) return;
        wake();
        bufferOf('shuffle');
        bufferOf('clack');
      } catch {
        // The first sound tries again.
      }
    },
    play(effect, delaySeconds = 0) {
      // Browsers allow neither sound nor vibration before the first press, and complain if asked.
      if (navigator.userActivation?.hasBeenActive === false || document.hidden) return;
      const { sound, vibration } = preferences.settingsStore.getState();
      try {
        const pattern = VIBRATIONS[effect];
        if (vibration && pattern && canVibrate()) navigator.vibrate([0, delaySeconds * 1000, ...pattern]);
        if (!sound) return;
        const audio = wake();
        if (audio.state !== 'running') audio.resume().catch(() => undefined);
        const detune = effect === 'clack' ? random.below(2 * MOST_DETUNE) - MOST_DETUNE : 0;
        const source = new AudioBufferSourceNode(audio, { buffer: bufferOf(effect), detune });
        source.connect(audio.destination);
        source.start(audio.currentTime + delaySeconds);
      } catch {
        // No sound device is no reason to stop the game.
      }
    },
  };
}
