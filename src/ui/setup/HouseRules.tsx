import type { ReactElement } from 'react';
import { CHOICES, hasPile, limitsOf, range, type Rules } from '../../engine';
import { Choices, Switch } from '../parts/controls';
import { useMessages } from '../parts/messages';

export interface RulesProps {
  readonly rules: Rules;
  readonly onChange: (changes: Partial<Rules>) => void;
}

export function HouseRules({ rules, onChange }: RulesProps): ReactElement {
  const words = useMessages().options;
  const { min, max } = limitsOf('handSize', rules.players);
  return (
    <details className="card folded">
      <summary>{words.houseRules}</summary>
      <div className="stack">
        <Choices
          label={words.scoring.label}
          values={CHOICES.scoring}
          value={rules.scoring}
          nameOf={(value) => words.scoring.values[value]}
          isBarred={(value) => value === 'fives' && rules.doubles === 'branch'}
          note={rules.doubles === 'branch' ? words.fivesNeedEnds : undefined}
          onChange={(scoring) => onChange({ scoring })}
        />
        <Choices
          label={words.doubles.label}
          values={CHOICES.doubles}
          value={rules.doubles}
          nameOf={(value) => words.doubles.values[value]}
          isBarred={(value) => value === 'branch' && rules.scoring === 'fives'}
          note={rules.scoring === 'fives' ? words.fivesNeedEnds : undefined}
          onChange={(doubles) => onChange({ doubles })}
        />
        <Choices
          label={words.draw.label}
          values={CHOICES.draw}
          value={rules.draw}
          nameOf={(value) => words.draw.values[value]}
          note={hasPile(rules) ? undefined : words.noPile}
          onChange={(draw) => onChange({ draw })}
        />
        <Choices
          label={words.lead.label}
          values={CHOICES.lead}
          value={rules.lead}
          nameOf={(value) => words.lead.values[value]}
          onChange={(lead) => onChange({ lead })}
        />
        <Choices
          label={words.handSize}
          values={range(max + 1).slice(min)}
          value={rules.handSize}
          nameOf={String}
          onChange={(handSize) => onChange({ handSize })}
        />
        <Switch label={words.playAgain} checked={rules.playAgain} onChange={(playAgain) => onChange({ playAgain })} />
      </div>
    </details>
  );
}
