import {
  ArrowDownToLine,
  Flag,
  GitFork,
  Grid3x3,
  Hourglass,
  Layers,
  Repeat,
  Scale,
  Sparkles,
  Target,
  TrendingDown,
  TrendingUp,
  Users,
  type LucideIcon,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { isLongMatch, lowestWins, OPTION_KEYS, PARTNER, type OptionKey, type Rules } from '../../engine';
import { Sentence } from '../kit/Sentence';
import type { Players } from '../players/players';
import { useMessages } from '../services/messages';
import { useMode } from './mode';
import styles from './recall.module.css';

/** Any other option is an extra of the house, and has sparkles. */
const ICONS: Partial<Record<OptionKey, LucideIcon>> = {
  scoring: Target,
  teams: Users,
  set: Grid3x3,
  handSize: Layers,
  doubles: GitFork,
  playAgain: Repeat,
  draw: ArrowDownToLine,
  block: Scale,
  lead: Flag,
};

/** A word of warning, for rules that make a match long. */
export function LongMatch({ rules }: { rules: Rules }): ReactElement | null {
  const { long } = useMessages().options;
  if (!isLongMatch(rules)) return null;
  return (
    <p className={styles.longMatch} data-part="long-match">
      <Hourglass size={18} />
      <span>{long}</span>
    </p>
  );
}

/** The rules in force, in a few lines. */
export function RulesRecall({ rules, players }: { rules: Rules; players: Players }): ReactElement {
  const t = useMessages();
  const { recall } = t.options;
  const { notation } = useMode();
  const partner = rules.teams ? players.seat(PARTNER).name : '';
  const Trend = lowestWins(rules) ? TrendingDown : TrendingUp;
  return (
    <>
      <p className={styles.goal}>
        <Trend size={28} />
        <span>{notation.sayGoal(t, rules)}</span>
      </p>
      <LongMatch rules={rules} />
      <ul className={styles.lines}>
        {OPTION_KEYS.map((key) => {
          const [Icon, text] = [ICONS[key] ?? Sparkles, recall[key](rules, partner)];
          return (
            text && (
              <li key={key}>
                <Icon size={20} />
                <Sentence>{text}</Sentence>
              </li>
            )
          );
        })}
      </ul>
    </>
  );
}
