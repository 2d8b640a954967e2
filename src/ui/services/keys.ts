import { useSettings } from './app';
import { useListener } from './useListener';

/** The one table of the single keys. It feeds both the listeners and the help. */
export const COMMAND_KEYS = {
  draw: 'D',
  hand: 'H',
  ends: 'E',
  scores: 'S',
  last: 'L',
  sort: 'O',
  hint: 'T',
  coach: 'C',
  rules: 'R',
  sound: 'M',
  closer: '+',
  further: '-',
  whole: '0',
  help: '?',
} as const;

export type Command = keyof typeof COMMAND_KEYS;

export const COMMANDS: readonly Command[] = Object.keys(COMMAND_KEYS) as Command[];

function isTyping({ target }: KeyboardEvent): boolean {
  return target instanceof Element && target.matches('input:not([type=range], [type=checkbox]), select, textarea');
}

function commandOf(event: KeyboardEvent): Command | undefined {
  const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey && !event.repeat;
  if (!isPlain || isTyping(event)) return;
  // A Russian or an Arabic keyboard types other letters, and has the Latin ones printed on its keys too.
  const isOtherScript = /^(?!\p{sc=Latin})\p{L}+$/u.test(event.key);
  const key = isOtherScript ? event.code.replace('Key', '') : event.key.toUpperCase().replace('؟', '?');
  return COMMANDS.find((command) => COMMAND_KEYS[command] === key);
}

/** Listens on the whole page, except while a dialog is open. */
export function useKeys(listener: (event: KeyboardEvent) => void): void {
  useListener('keydown', (event) => document.querySelector('dialog[open]') || listener(event));
}

export function useCommands(actions: Partial<Record<Command, () => void>>): void {
  const hasLetterKeys = useSettings((settings) => settings.letterKeys);
  useKeys((event) => {
    const command = hasLetterKeys && commandOf(event);
    const action = command && actions[command];
    if (!action) return;
    event.preventDefault();
    action();
  });
}

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** -1 or 1 for an arrow key, else 0. */
export const stepOf = (key: string): number => STEPS[key] ?? 0;

/** An arrow key moves the focus round among the buttons beside this one. */
export function goRound(event: Pick<KeyboardEvent, 'key' | 'preventDefault'> & { currentTarget: HTMLElement }): void {
  const [button, step] = [event.currentTarget, stepOf(event.key)];
  if (!step) return;
  event.preventDefault();
  const buttons = [...(button.parentElement?.querySelectorAll<HTMLElement>(':scope > button') ?? [])];
  buttons.at((buttons.indexOf(button) + step) % buttons.length)?.focus();
}
