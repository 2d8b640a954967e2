import type { ReactElement, ReactNode } from 'react';
import type { Rules } from '../../engine';
import { useMessages } from '../services/messages';
import { Emblem } from './Emblem';
import type { Moment } from './outcome';
import './finale.css';

interface FinaleProps {
  readonly rules: Rules;
  readonly moment: Moment;
  readonly headline: string;
  /** The ways on, which stay in sight. */
  readonly actions: ReactNode;
  readonly children: ReactNode;
}

/** The panel that ends a match or the day's deal. */
export function Finale({ rules, moment, headline, actions, children }: FinaleProps): ReactElement {
  const { label } = useMessages().game.standings;
  return (
    <section className="panel standings" aria-label={label}>
      {/* The focus rests here, not on a button: a second Enter on the summary's must not start a new match. */}
      <h2 tabIndex={-1} data-focus>
        <Emblem rules={rules} moment={moment} />
        <span>{headline}</span>
      </h2>
      {/* eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it may scroll, and keys must reach it */}
      <div className="standings-text scrolls" tabIndex={0}>
        {children}
      </div>
      <div className="standings-actions">{actions}</div>
    </section>
  );
}
