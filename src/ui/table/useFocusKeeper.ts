import { useEffect, useEffectEvent, useRef } from 'react';
import { afterPaint } from '../parts/after-paint';
import { DIALOG_CLOSED } from '../parts/Dialog';

const HELD = '[data-area="hand"] button';
const WAIT = '[data-move="draw"], [data-move="pass"]';
const PLACE = '.place';

/** A finger or a mouse was used last. A screen reader's press has neither size nor pressure, and counts as a key. */
let usesPointer = false;

const EARLY = { capture: true };
window.addEventListener('pointerdown', ({ pressure, width }) => (usesPointer = pressure > 0 || width > 1), EARLY);
window.addEventListener('keydown', () => (usesPointer = false), EARLY);

// Moving the focus, or removing what has it, lays the page out an extra time. A finger's move is spared that.
window.addEventListener('mousedown', (event) => {
  if (usesPointer && event.target instanceof Element && event.target.closest(`${HELD}, [data-move]`))
    event.preventDefault();
});

const find = (selector: string): HTMLElement | null => document.querySelector<HTMLElement>(`.game :is(${selector})`);

/**
 * Keeps the keyboard where the game is. The button in focus often vanishes with its move, and the focus then goes to
 * what is to be pressed next. `turnKey` changes whenever the player has something new to do.
 */
export function useFocusKeeper(turnKey: string): void {
  const heldIndex = useRef(0);
  const seenKey = useRef('');

  const keepFocus = useEffectEvent(() => {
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

    const wayOn = find('[data-action="continue"], [data-focus]');
    if (usesPointer) return void (wayOn && afterPaint(() => wayOn.focus()));
    if (wayOn) return wayOn.focus();
    const picked = held.find((button) => button.ariaPressed === 'true');
    const stays = !isLost && (active.matches('.playable') || !find('.playable'));
    const inHand = stays ? null : (find('.playable') ?? held[Math.min(heldIndex.current, held.length - 1)]);
    (find(WAIT) ?? (picked && (find(`${PLACE}.lit`) ?? find(PLACE) ?? picked)) ?? inHand)?.focus();
  });

  useEffect(() => keepFocus());

  // A player who goes from the mouse to the keys, or comes back from a sheet, finds the focus in the right place.
  useEffect(() => {
    const mounted = new AbortController();
    window.addEventListener('keydown', keepFocus, { ...EARLY, signal: mounted.signal });
    window.addEventListener(DIALOG_CLOSED, keepFocus, { signal: mounted.signal });
    return () => mounted.abort();
  }, []);
}
