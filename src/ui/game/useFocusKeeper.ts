import { useEffect, useRef } from 'react';

const HELD = '[data-area="hand"] button';
const WAIT = '[data-move="draw"], [data-move="pass"]';
const PLACE = '.place';

const find = (selector: string): HTMLElement | null => document.querySelector<HTMLElement>(`.game ${selector}`);

const findNext = (): HTMLElement | null =>
  find('[data-action="continue"]') ?? find('[data-focus]') ?? find(`:is(${WAIT})`);

/**
 * Keeps the keyboard where the game is. The button in focus often vanishes with its move, and the focus then goes to
 * what is to be pressed next. `turnKey` changes whenever the player has something new to do.
 */
export function useFocusKeeper(turnKey: string): void {
  const heldIndex = useRef(0);
  const seenKey = useRef('');

  useEffect(() => {
    const active = document.activeElement;
    const isLost = !active || active === document.body;
    const isNew = seenKey.current !== turnKey;
    seenKey.current = turnKey;
    const held = [...document.querySelectorAll<HTMLElement>(HELD)];
    const index = held.findIndex((button) => button === active);
    if (index >= 0) heldIndex.current = index;
    if (!isLost && !(isNew && (index >= 0 || active.matches(PLACE)))) return;

    const picked = held.find((button) => button.ariaPressed === 'true');
    const stays = !isLost && (active.matches('.playable') || !find('.playable'));
    const inHand = stays ? null : (find('.playable') ?? held[Math.min(heldIndex.current, held.length - 1)]);
    (findNext() ?? (picked && (find(`${PLACE}.lit`) ?? find(PLACE) ?? picked)) ?? inHand)?.focus();
  });
}
