import { ChevronLeft, ChevronRight, ChevronsLeft, ChevronsRight, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { IconButton } from '../../kit/controls';
import { useMessages } from '../../services/app';
import { useListener } from '../../services/useListener';
import styles from './review.module.css';

interface StepperProps {
  readonly step: number;
  readonly moves: number;
  /** The steps that show one of the player's choices. */
  readonly stops: readonly number[];
  readonly onStep: (step: number) => void;
  /** Whose choices those are, if not the player's: what the two buttons are then called. */
  readonly stopLabels?: { readonly previousChoice: string; readonly nextChoice: string };
  readonly children?: ReactNode;
}

/** Buttons and keys: an arrow goes one move, and with Shift to the player's next choice. */
export function Stepper({ step, moves, stops, onStep, stopLabels, children }: StepperProps): ReactElement {
  const review = { ...useMessages().coach.review, ...stopLabels };
  const back = { move: Math.max(0, step - 1), choice: stops.findLast((stop) => stop < step) ?? 0 };
  const on = { move: Math.min(moves, step + 1), choice: stops.find((stop) => stop > step) ?? moves };
  const go = (to: number): void => void (to !== step && onStep(to));

  useListener('keydown', (event) => {
    const { key, target, shiftKey, altKey, ctrlKey, metaKey } = event;
    const way = key === 'ArrowLeft' ? back : key === 'ArrowRight' ? on : null;
    const field = target instanceof Element && target.matches('input, textarea') ? target : null;
    const isForField = field && !(shiftKey && field.matches('[type=range]'));
    if (!way || isForField || altKey || ctrlKey || metaKey) return;
    event.preventDefault();
    go(shiftKey ? way.choice : way.move);
  });

  // At either end a button only looks disabled, so that it keeps the focus.
  const button = (icon: LucideIcon, label: string, to: number): ReactElement => (
    <IconButton icon={icon} label={label} aria-disabled={to === step} onClick={() => go(to)} />
  );
  return (
    <div className={styles.stepper} dir="ltr">
      {button(ChevronsLeft, review.previousChoice, back.choice)}
      {button(ChevronLeft, review.previousMove, back.move)}
      {button(ChevronRight, review.nextMove, on.move)}
      {button(ChevronsRight, review.nextChoice, on.choice)}
      {children}
    </div>
  );
}
