import { useEffect, useRef } from 'react';
import { useApp } from '../services/app';
import { useListener } from '../services/useListener';

const HELD = '[data-area="hand"] button';
const FITS = '[data-fits]';
const WAIT = '[data-move="draw"], [data-move="pass"]';
const PLACE = '[data-area="table"] [data-move]';

const find = (selector: string): HTMLElement | null =>
  document.querySelector<HTMLElement>(`[data-stage] :is(${selector})`);

/**
 * Keeps the keyboard where the game is. The button in focus often vanishes with its move, and the focus then goes to
 * what is to be pressed next. `turnKey` changes whenever the player has something new to do.
 */
export function useFocusKeeper(turnKey: string): void {
  const { input, clock } = useApp();
  const heldIndex = useRef(0);
  const seenKey = useRef('');

  function keepFocus(): void {
    const active = document.activeElement;
    const isLost = !active || active === document.body;
    // What happens under a sheet is caught up with once it has closed.
    if (active?.closest('dialog')) return;
    const isNew = seenKey.current !== turnKey;
    seenKey.current = turnKey;
    const held = [...document.querySelectorAll<HTMLElement>(HELD)];
    const index = held.findIndex((button) => button === active);
    if (index >= 0) heldIndex.current = index;
    if (!isLost && !(isNew && (index >= 0 || active.matches(PLACE)))) return;

    const continueButton = find('[data-action="continue"], [data-focus]');
    if (input.usesPointer()) return void (continueButton && clock.afterPaint(() => continueButton.focus()));
    if (continueButton) return continueButton.focus();
    const picked = held.find((button) => button.ariaPressed === 'true');
    const stays = !isLost && (active.matches(FITS) || !find(FITS));
    const inHand = stays ? null : (find(FITS) ?? held[Math.min(heldIndex.current, held.length - 1)]);
    (find(WAIT) ?? (picked && (find(`${PLACE}[data-lit]`) ?? find(PLACE) ?? picked)) ?? inHand)?.focus();
  }

  useEffect(() => keepFocus());

  // A player who goes from the mouse to the keys, or comes back from a sheet, finds the focus in the right place.
  useListener('keydown', keepFocus, true);
  useListener('dialog-closed', keepFocus);
  // Moving the focus, or removing what has it, lays the page out an extra time. So a finger's move takes no focus.
  useListener('mousedown', (event) => {
    const isMove = event.target instanceof Element && event.target.closest(`${HELD}, [data-move]`);
    if (isMove && input.usesPointer()) event.preventDefault();
  });
}
