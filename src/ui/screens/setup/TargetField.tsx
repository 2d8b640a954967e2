import { useId, useState, type ReactElement } from 'react';
import { commonValues, limitsOf, PRESETS } from '../../../engine';
import { Choices } from '../../kit/controls';
import { gameOf } from '../../players/games';
import { useAllMessages } from '../../services/all-messages';
import type { RulesProps } from './HouseRules';

const OTHER = 'other';

export function TargetField({ rules, onChange }: RulesProps): ReactElement {
  const { options: words, houseRules } = useAllMessages();
  const note = useId();
  /** What is being typed, which may not be a target yet. */
  const [typed, setTyped] = useState<string | null>(null);
  const { min, max } = limitsOf(rules, 'target');
  const game = gameOf(rules);
  const ofGame = (game && PRESETS[game].target) ?? [];
  const usual = [...new Set(commonValues(rules, 'target').concat(ofGame))]
    .filter((each) => each <= max)
    .sort((a, b) => a - b);
  const isOther = typed !== null || !usual.includes(rules.target);

  return (
    <>
      <Choices<number | typeof OTHER>
        label={houseRules.target.name}
        values={[...usual, OTHER]}
        value={isOther ? OTHER : rules.target}
        nameOf={(value) => (value === OTHER ? words.otherTarget : value)}
        onChange={(value) => {
          setTyped(value === OTHER ? String(rules.target) : null);
          if (value !== OTHER) onChange({ target: value });
        }}
      />
      {isOther && (
        <div className="field">
          <input
            className="input"
            type="number"
            inputMode="numeric"
            required
            min={min}
            max={max}
            aria-label={words.otherTargetLabel}
            aria-describedby={note}
            value={typed ?? rules.target}
            onChange={({ target: input }) => {
              setTyped(input.value);
              if (input.validity.valid) onChange({ target: input.valueAsNumber });
            }}
          />
          <p className="soft" id={note}>
            {words.targetRange(min, max)}
          </p>
        </div>
      )}
    </>
  );
}
