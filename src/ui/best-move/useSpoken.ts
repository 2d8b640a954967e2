import { useEffect } from 'react';
import { speak } from '../parts/Speech';

/** Has a screen reader say a text when it first shows, and whenever it changes. */
export function useSpoken(text: string): void {
  useEffect(() => speak(text), [text]);
}
