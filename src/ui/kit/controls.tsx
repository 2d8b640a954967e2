import type { LucideIcon } from 'lucide-react';
import { Children, memo, useId, useReducer, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { useApp } from '../services/app';
import { classes } from './classes';
import { Paragraph, Sentence } from './Sentence';

/** A button is drawn again at every move, and its icon need not be. */
const Glyph = memo(function Glyph({ icon: Icon, size }: { icon: LucideIcon; size: number }) {
  return <Icon size={size} />;
});

/** A text beside an icon needs an element of its own, or a page translator would freeze it. */
const withTextsWrapped = (children: ReactNode): ReactNode =>
  Children.map(children, (child) =>
    typeof child === 'number' || (typeof child === 'string' && child.trim()) ? <span>{child}</span> : child,
  );

interface ButtonProps extends ComponentProps<'button'> {
  readonly icon?: LucideIcon;
  readonly primary?: boolean;
  /** In the place of `onClick`, for a button that moves the game on: the second half of a double tap does nothing. */
  readonly onPress?: () => unknown;
}

export function Button({ icon, primary, onPress, className, children, ...rest }: ButtonProps): ReactElement {
  const { taps } = useApp();
  return (
    <button
      type="button"
      className={classes('button', primary && 'primary', className)}
      onClick={onPress && taps.once(onPress)}
      {...rest}
    >
      {icon && <Glyph icon={icon} size={20} />}
      {withTextsWrapped(children)}
    </button>
  );
}

interface LinkButtonProps {
  /** A screen's path. */
  readonly to: string;
  readonly icon?: LucideIcon;
  readonly primary?: boolean;
  readonly children: ReactNode;
}

export function LinkButton({ to, icon, primary, children }: LinkButtonProps): ReactElement {
  return (
    <a className={classes('button', primary && 'primary')} href={`#${to}`}>
      {icon && <Glyph icon={icon} size={20} />}
      {withTextsWrapped(children)}
    </a>
  );
}

interface IconButtonProps extends ComponentProps<'button'> {
  readonly icon: LucideIcon;
  readonly label: string;
}

export function IconButton({ icon, label, className, ...rest }: IconButtonProps): ReactElement {
  return (
    <button type="button" className={classes('icon-button', className)} aria-label={label} title={label} {...rest}>
      <Glyph icon={icon} size={22} />
    </button>
  );
}

interface ChoicesProps<Value> {
  readonly label: string;
  readonly values: readonly Value[];
  /** Null when none is chosen. */
  readonly value: Value | null;
  readonly nameOf: (value: Value) => ReactNode;
  readonly onChange: (value: Value) => void;
  readonly isBarred?: (value: Value) => boolean;
  readonly note?: string;
}

/** Radio buttons that look like keys. */
export function Choices<Value extends string | number>(props: ChoicesProps<Value>): ReactElement {
  const { label, values, value: chosen, nameOf, onChange, isBarred, note } = props;
  const group = useId();
  // A choice may be turned down. Drawing the buttons again then takes the browser's own mark back.
  const [, drawAgain] = useReducer((count: number) => count + 1, 0);
  return (
    <fieldset className="field">
      <legend>{label}</legend>
      <div className="choices">
        {values.map((value) => (
          <label className="choice" key={value}>
            <input
              type="radio"
              name={group}
              value={value}
              checked={value === chosen}
              disabled={isBarred?.(value)}
              onChange={() => (onChange(value), drawAgain())}
            />
            {withTextsWrapped(nameOf(value))}
          </label>
        ))}
      </div>
      {note && <Paragraph className="soft">{note}</Paragraph>}
    </fieldset>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly note?: string;
  readonly checked: boolean;
  readonly disabled?: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function Switch({ label, note, checked, disabled, onChange }: SwitchProps): ReactElement {
  return (
    <label className="switch">
      <input
        type="checkbox"
        role="switch"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
      />
      <span>
        <span>{label}</span>{' '}
        {note && (
          <span className="soft">
            <Sentence>{note}</Sentence>
          </span>
        )}
      </span>
      <span className="track" />
    </label>
  );
}
