import {
  ArrowDownToLine,
  Flag,
  GitFork,
  Layers,
  Repeat,
  Target,
  TrendingDown,
  TrendingUp,
  Users,
  type LucideIcon,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { hasPile, lowestWins, PARTNER, type Rules } from '../../engine';
import { useMessages } from '../parts/messages';
import type { Players } from '../parts/players';
import './recall.css';

/** The rules in force, in a few lines. */
export function RulesRecall({ rules, players }: { rules: Rules; players: Players }): ReactElement {
  const { recall } = useMessages().options;
  const lines: [LucideIcon, string | false][] = [
    [Target, recall.scoring[rules.scoring](rules.target)],
    [Users, rules.teams && recall.teams(players.seat(PARTNER).name)],
    [Layers, recall.deal(rules)],
    [GitFork, recall.doubles[rules.doubles]],
    [Repeat, rules.playAgain && recall.playAgain],
    [ArrowDownToLine, recall.draw[hasPile(rules) ? rules.draw : 'none']],
    [Flag, recall.lead[rules.lead]],
  ];
  const Trend = lowestWins(rules) ? TrendingDown : TrendingUp;
  return (
    <>
      <p className="recall-goal">
        <Trend size={28} />
        {lowestWins(rules) ? recall.lowWins : recall.highWins}
      </p>
      <ul className="recall-lines">
        {lines.map(
          ([Icon, text]) =>
            text && (
              <li key={text}>
                <Icon size={20} />
                {text}
              </li>
            ),
        )}
      </ul>
    </>
  );
}
