import { useEffect, useEffectEvent, type RefObject } from 'react';
import { useApp } from '../../services/app';
import { stepOf, useCommands, useKeys } from '../../services/keys';
import type { Play } from './usePlay';

const PICKED = '[data-area="rack"] [aria-pressed="true"]';

/** The control that the player needs next. */
function selectorFor({ position: { isSolved, stuck }, places, fitting }: Play): string {
  if (isSolved) return '[data-action="continue"]';
  if (stuck) return '[data-action="undo"]';
  return places.length > 0 ? '[data-place]' : `[data-area="rack"] [value="${fitting[0]}"]`;
}

/** The keys of a trail, and the focus, which follows the play. The function that it returns moves it to the places. */
export function useTrailKeys(screen: RefObject<HTMLElement | null>, play: Play): () => void {
  const { input } = useApp();
  const { laid, isSolved } = play.position;
  const focus = (selector: string): void => screen.current?.querySelector<HTMLElement>(selector)?.focus();

  useCommands({ hint: play.hint });
  useKeys(({ key, target }) => {
    const isAdrift = target instanceof Element && !target.closest('[data-place], [data-area="rack"]');
    if (key === 'Backspace' && !isSolved) play.backTo(Math.max(0, laid.length - 2));
    if (key === 'Escape') focus(PICKED);
    if (stepOf(key) !== 0 && isAdrift) focus(selectorFor(play));
  });

  const follow = useEffectEvent(() => {
    // A player who keeps pressing Undo keeps the button, for as long as it works.
    const { activeElement } = document;
    const isKept = activeElement?.matches('[data-action]:enabled') || activeElement?.matches('h1');
    if (!input.usesPointer() && (!isKept || isSolved)) focus(selectorFor(play));
  });
  useEffect(() => follow(), [laid.length]);

  return () => {
    if (!input.usesPointer()) focus('[data-place]');
  };
}
