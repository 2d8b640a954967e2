import { useSettings } from '../../store/preferences';

export type Effect = 'clack' | 'slide' | 'knock' | 'shuffle' | 'win';

/** How long the device is kept awake after a sound. */
const AWAKE_MS = 20_000;

interface Device {
  readonly audio: AudioContext;
  readonly noise: AudioBuffer;
}

function openDevice(): Device {
  const audio = new AudioContext();
  const noise = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { audio, noise };
}

function fadeOut(audio: AudioContext, start: number, seconds: number, volume: number): GainNode {
  const gain = audio.createGain();
  gain.gain.setValueAtTime(volume, start);
  gain.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  gain.connect(audio.destination);
  return gain;
}

function tone({ audio }: Device, start: number, pitch: number, seconds: number, volume: number): void {
  const oscillator = new OscillatorNode(audio, { type: 'triangle', frequency: pitch });
  oscillator.connect(fadeOut(audio, start, seconds, volume));
  oscillator.start(start);
  oscillator.stop(start + seconds);
}

/** A burst of noise around one pitch: two hard things meeting. */
function tap({ audio, noise }: Device, start: number, pitch: number, seconds: number, volume: number): void {
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  const filter = new BiquadFilterNode(audio, { type: 'bandpass', frequency: pitch, Q: 2.5 });
  source.connect(filter).connect(fadeOut(audio, start, seconds, volume));
  source.start(start, 0, seconds);
}

const SOUNDS: Record<Effect, (device: Device, start: number) => void> = {
  clack(device, start) {
    tap(device, start, 2400, 0.06, 0.9);
    tone(device, start, 330, 0.05, 0.25);
  },
  slide: (device, start) => tap(device, start, 1100, 0.18, 0.3),
  knock(device, start) {
    for (const beat of [start, start + 0.16]) {
      tone(device, beat, 130, 0.1, 0.6);
      tap(device, beat, 520, 0.05, 0.6);
    }
  },
  shuffle(device, start) {
    for (let click = 0; click < 14; click++) {
      tap(device, start + click * 0.045 + Math.random() * 0.03, 1600 + Math.random() * 1800, 0.05, 0.35);
    }
  },
  win(device, start) {
    [523, 659, 784, 1047].forEach((pitch, note) => tone(device, start + note * 0.11, pitch, 0.4, 0.18));
  },
};

const VIBRATIONS: Partial<Record<Effect, number[]>> = { clack: [12], knock: [25, 120, 25], win: [30, 60, 30, 60, 80] };

/** Browsers on computers have `vibrate` too, and do nothing with it. A touch screen is the nearest sign of a motor. */
export const canVibrate = (): boolean => 'vibrate' in navigator && matchMedia('(pointer: coarse)').matches;

export interface Sound {
  /** Opening the device holds the page up for as much as a tenth of a second, so it is done before a round. */
  prepare(): void;
  /** With its vibration, as far as the settings allow each. */
  play(effect: Effect, delaySeconds?: number): void;
}

export function createSound(): Sound {
  let opened: Device | undefined;
  let sleepTimer: ReturnType<typeof setTimeout> | undefined;

  /** Opens the sound device, or keeps it awake. It sleeps again when it has had nothing to play for a while. */
  function wake(): Device {
    const device = (opened ??= openDevice());
    clearTimeout(sleepTimer);
    sleepTimer = setTimeout(() => device.audio.suspend().catch(() => undefined), AWAKE_MS);
    return device;
  }

  return {
    prepare() {
      try {
        if (useSettings.getState().sound) wake();
      } catch {
        // The first sound tries again.
      }
    },
    play(effect, delaySeconds = 0) {
      // Browsers allow neither sound nor vibration before the first press, and complain if asked.
      if (navigator.userActivation?.hasBeenActive === false || document.hidden) return;
      const { sound, vibration } = useSettings.getState();
      try {
        const pattern = VIBRATIONS[effect];
        if (vibration && pattern && canVibrate()) navigator.vibrate([0, delaySeconds * 1000, ...pattern]);
        if (!sound) return;
        const device = wake();
        if (device.audio.state !== 'running') device.audio.resume().catch(() => undefined);
        SOUNDS[effect](device, device.audio.currentTime + delaySeconds);
      } catch {
        // No sound device is no reason to stop the game.
      }
    },
  };
}
