import { useEffect } from 'react';
import { useSpeak } from '../parts/services';

/** Has a screen reader say a text when it first shows, and whenever it changes. */
export function useSpoken(text: string): void {
  const speak = useSpeak();
  useEffect(() => speak(text), [speak, text]);
}
