import { useId, useState, type ReactElement } from 'react';
import { commonValues, limitsOf, PRESETS } from '../../../engine';
import { readWholeNumber } from '../../../i18n/intl';
import { Choices } from '../../kit/controls';
import { gameOf } from '../../players/games';
import { useMessages } from '../../services/app';
import type { RulesProps } from './HouseRules';

const OTHER = 'other';

export function TargetField({ rules, onChange }: RulesProps): ReactElement {
  const { options: words, houseRules, f } = useMessages();
  const note = useId();
  /** What is being typed. While that is no target, the match keeps the one from `before`. */
  const [typing, setTyping] = useState<{ text: string; target: number; before: number } | null>(null);
  // A game that brings its own target puts an end to the typing.
  const typed = typing?.target === rules.target ? typing.text : null;
  const { min, max } = limitsOf(rules, 'target');
  const game = gameOf(rules);
  const ofGame = (game && PRESETS[game].target) ?? [];
  const usual = [...new Set(commonValues(rules, 'target').concat(ofGame))]
    .filter((each) => each <= max)
    .sort((a, b) => a - b);
  const isTarget = (text: string | null): boolean =>
    text === null || (readWholeNumber(text) >= min && readWholeNumber(text) <= max);
  const isOther = typed !== null || !usual.includes(rules.target);

  return (
    <>
      <Choices<number | typeof OTHER>
        label={houseRules.target.name}
        values={[...usual, OTHER]}
        value={isOther ? OTHER : rules.target}
        nameOf={(value) => (value === OTHER ? words.otherTarget : f.number(value))}
        onChange={(value) => {
          setTyping(
            value === OTHER ? { text: f.digits(rules.target), target: rules.target, before: rules.target } : null,
          );
          if (value !== OTHER) onChange({ target: value });
        }}
      />
      {isOther && (
        <div className="field">
          <input
            className="input"
            ref={(input) => input?.setCustomValidity(isTarget(typed) ? '' : words.targetRange(min, max))}
            inputMode="numeric"
            aria-label={words.otherTargetLabel}
            aria-describedby={note}
            aria-invalid={!isTarget(typed)}
            value={typed ?? f.digits(rules.target)}
            onChange={({ target: { value } }) => {
              const target = isTarget(value) ? readWholeNumber(value) : (typing?.before ?? rules.target);
              setTyping({ text: value, target, before: typing?.before ?? rules.target });
              onChange({ target });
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
