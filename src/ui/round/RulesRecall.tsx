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
import { bonusesOf, isLongMatch, lowestWins, PARTNER, type OptionKey, type Rules } from '../../engine';
import { Sentence } from '../kit/Sentence';
import type { Players } from '../players/players';
import { useMessages } from '../services/app';
import { useMode } from './mode';
import { rulesCard } from './rules-card';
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

interface RecallProps {
  readonly rules: Rules;
  readonly players: Players;
}

type Line = readonly [OptionKey, string | false | undefined];

function Goal({ rules }: { rules: Rules }): ReactElement {
  const t = useMessages();
  const { notation } = useMode();
  const Trend = lowestWins(rules) ? TrendingDown : TrendingUp;
  return (
    <>
      <p className={styles.goal}>
        <Trend size={28} />
        <span>{notation.sayGoal(t, rules)}</span>
      </p>
      <LongMatch rules={rules} />
    </>
  );
}

const Lines = ({ lines }: { lines: readonly Line[] }): ReactElement => (
  <ul className={styles.lines}>
    {lines.map(([key, text]) => {
      const Icon = ICONS[key] ?? Sparkles;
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
);

const partnerOf = ({ rules, players }: RecallProps): string => (rules.teams ? players.seat(PARTNER).name : '');

/** Every rule in force, a line each. */
export function RulesRecall(props: RecallProps): ReactElement {
  return (
    <>
      <Goal rules={props.rules} />
      <Lines lines={[...rulesCard(useMessages(), props.rules, partnerOf(props))]} />
    </>
  );
}

const MOST_SHORT_LINES = 4;

/** What a player must know before the first deal. The other rules are one press away. */
export function ShortRecall(props: RecallProps): ReactElement {
  const t = useMessages();
  const { rules } = props;
  const { brief, allOfThem } = t.options;
  const card = rulesCard(t, rules, partnerOf(props));
  const extras = bonusesOf(rules).map(({ kind }) => t.game.awards[kind].name);
  const lines: Line[] = [
    ['scoring', brief.scoring(rules)],
    ['teams', rules.teams && brief.partner(partnerOf(props))],
    ['capicua', extras.length > 0 && brief.extras(extras)],
    ...(['love', 'entry', 'doubles', 'draw'] as const).map((key): Line => [key, card.get(key)]),
  ];
  return (
    <>
      <Goal rules={rules} />
      <Lines lines={lines.filter(([, text]) => text).slice(0, MOST_SHORT_LINES)} />
      <details className={styles.more}>
        <summary>{allOfThem}</summary>
        <Lines lines={[...card]} />
      </details>
    </>
  );
}
