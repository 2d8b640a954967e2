import { useId, useState, type ReactElement } from 'react';
import { limitsOf } from '../../engine';
import { Choices } from '../parts/controls';
import { useMessages } from '../parts/messages';
import type { RulesProps } from './HouseRules';

const USUAL = [100, 200, 25];
const OTHER = 'other';

export function TargetField({ rules, onChange }: RulesProps): ReactElement {
  const words = useMessages().options;
  const note = useId();
  /** What is being typed, which may not be a target yet. */
  const [typed, setTyped] = useState<string | null>(null);
  const { min, max } = limitsOf('target', rules.players);
  const isOther = typed !== null || !USUAL.includes(rules.target);

  return (
    <>
      <Choices<number | typeof OTHER>
        label={words.target}
        values={[...USUAL, OTHER]}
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
