import type { ComponentProps, ReactElement } from 'react';
import { classes } from '../kit/classes';
import styles from './panel.module.css';

/** A card that lies on the table, or beside it: the rules, a summary, a verdict. */
export function Panel({ className, ...rest }: ComponentProps<'section'>): ReactElement {
  return <section className={classes(styles.panel, className)} data-panel {...rest} />;
}

/** A part of a panel that scrolls where its text is too long. */
export function Scrolling({ className, ...rest }: ComponentProps<'div'>): ReactElement {
  // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- keys must reach it to scroll it
  return <div className={classes('scrolls', className)} tabIndex={0} {...rest} />;
}
