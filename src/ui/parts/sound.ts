import { useSettings } from '../../store/preferences';

export type Effect = 'clack' | 'slide' | 'knock' | 'shuffle' | 'win';

let context: AudioContext | undefined;
let noise: AudioBuffer | undefined;

/** How long the device is kept awake after a sound. */
const AWAKE_MS = 20_000;
let sleepTimer: ReturnType<typeof setTimeout> | undefined;

function fadeOut(audio: AudioContext, start: number, seconds: number, volume: number): GainNode {
  const gain = audio.createGain();
  gain.gain.setValueAtTime(volume, start);
  gain.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  gain.connect(audio.destination);
  return gain;
}

function tone(audio: AudioContext, start: number, pitch: number, seconds: number, volume: number): void {
  const oscillator = new OscillatorNode(audio, { type: 'triangle', frequency: pitch });
  oscillator.connect(fadeOut(audio, start, seconds, volume));
  oscillator.start(start);
  oscillator.stop(start + seconds);
}

/** A burst of noise around one pitch: two hard things meeting. */
function tap(audio: AudioContext, start: number, pitch: number, seconds: number, volume: number): void {
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(audio, { buffer: noise });
  const filter = new BiquadFilterNode(audio, { type: 'bandpass', frequency: pitch, Q: 2.5 });
  source.connect(filter).connect(fadeOut(audio, start, seconds, volume));
  source.start(start, 0, seconds);
}

const SOUNDS: Record<Effect, (audio: AudioContext, start: number) => void> = {
  clack(audio, start) {
    tap(audio, start, 2400, 0.06, 0.9);
    tone(audio, start, 330, 0.05, 0.25);
  },
  slide: (audio, start) => tap(audio, start, 1100, 0.18, 0.3),
  knock(audio, start) {
    for (const beat of [start, start + 0.16]) {
      tone(audio, beat, 130, 0.1, 0.6);
      tap(audio, beat, 520, 0.05, 0.6);
    }
  },
  shuffle(audio, start) {
    for (let click = 0; click < 14; click++) {
      tap(audio, start + click * 0.045 + Math.random() * 0.03, 1600 + Math.random() * 1800, 0.05, 0.35);
    }
  },
  win(audio, start) {
    [523, 659, 784, 1047].forEach((pitch, note) => tone(audio, start + note * 0.11, pitch, 0.4, 0.18));
  },
};

const VIBRATIONS: Partial<Record<Effect, number[]>> = { clack: [12], knock: [25, 120, 25], win: [30, 60, 30, 60, 80] };

/** Opens the sound device, or keeps it awake. It sleeps again when it has had nothing to play for a while. */
function device(): AudioContext {
  const audio = (context ??= new AudioContext());
  clearTimeout(sleepTimer);
  sleepTimer = setTimeout(() => audio.suspend().catch(() => undefined), AWAKE_MS);
  return audio;
}

/** Opening the device holds the page up for as much as a tenth of a second, so it is done before a round. */
export function prepareSound(): void {
  try {
    if (useSettings.getState().sound) device();
  } catch {
    // The first sound tries again.
  }
}

export function playEffect(effect: Effect, delaySeconds = 0): void {
  // Browsers allow neither sound nor vibration before the first press, and complain if asked.
  if (navigator.userActivation?.hasBeenActive === false || document.hidden) return;
  const { sound, vibration } = useSettings.getState();
  try {
    const pattern = VIBRATIONS[effect];
    if (vibration && pattern) navigator.vibrate?.([0, delaySeconds * 1000, ...pattern]);
    if (!sound) return;
    const audio = device();
    if (audio.state !== 'running') audio.resume().catch(() => undefined);
    SOUNDS[effect](audio, audio.currentTime + delaySeconds);
  } catch {
    // No sound device is no reason to stop the game.
  }
}
