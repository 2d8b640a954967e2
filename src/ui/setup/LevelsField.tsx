import type { ReactElement } from 'react';
import { LEVELS, PARTNER, type Level, type Rules } from '../../engine';
import { Choices } from '../parts/controls';
import { useMessages } from '../parts/messages';
import { botName, levelName } from '../parts/players';

export function LevelsField({
  rules,
  levels,
  onChange,
}: {
  rules: Rules;
  levels: Level[];
  onChange: (levels: Level[]) => void;
}): ReactElement {
  const t = useMessages();
  const words = t.options;
  const nameOf = (level: Level): string => levelName(t, level);
  const common = LEVELS.find((level) => levels.every((each) => each === level)) ?? null;
  return (
    <div>
      <Choices
        label={words.level}
        values={LEVELS}
        value={common}
        nameOf={nameOf}
        onChange={(level) => onChange([level])}
      />
      {levels.length > 1 && (
        <details className="levels">
          <summary>{words.levelEach}</summary>
          <div className="stack">
            {levels.map((level, bot) => (
              <Choices
                key={bot}
                label={rules.teams && bot + 1 === PARTNER ? words.partner(botName(t, bot + 1)) : botName(t, bot + 1)}
                values={LEVELS}
                value={level}
                nameOf={nameOf}
                onChange={(chosen) => onChange(levels.with(bot, chosen))}
              />
            ))}
          </div>
        </details>
      )}
    </div>
  );
}
