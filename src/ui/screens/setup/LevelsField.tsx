import type { ReactElement } from 'react';
import { isExpertAgain } from '../../../bots/master/games';
import { LEVELS, PARTNER, type Level, type Rules } from '../../../engine';
import { opponentName, opponentNameAt } from '../../../progress/families';
import { Choices } from '../../kit/controls';
import { levelName } from '../../players/players';
import { Portrait } from '../../players/Portrait';
import { useMessages } from '../../services/app';
import setupStyles from './setup.module.css';
import styles from './levels.module.css';

interface PickerProps {
  readonly rules: Rules;
  readonly label: string;
  /** Null where the seats differ. */
  readonly value: Level | null;
  /** Of the one who would sit there. */
  readonly name?: string;
  readonly onChange: (level: Level) => void;
}

/** The faces, and under them who the chosen one is. Where `master` is no stronger, it shows only if it is chosen already. */
function Picker({ rules, label, value, name, onChange }: PickerProps): ReactElement {
  const t = useMessages();
  const { opponents, ladder } = t;
  const about = (level: Level): string => (isExpertAgain(level, rules) ? t.partner.sameAsExpert : ladder.lines[level]);
  const whoIs = (level: Level): string =>
    name && name !== opponentName(level) ? opponents.relative(opponents.spell(name), level) : levelName(t, level);
  return (
    <div className={styles.opponentPicker}>
      <Choices
        label={label}
        values={LEVELS.filter((level) => level === value || !isExpertAgain(level, rules))}
        value={value}
        onChange={onChange}
        note={value ? `${whoIs(value)}. ${about(value)}` : t.options.mixedLevels}
        nameOf={(level) => (
          <span role="img" aria-label={levelName(t, level)}>
            <Portrait level={level} />
          </span>
        )}
      />
    </div>
  );
}

interface LevelsFieldProps {
  readonly rules: Rules;
  /** One for each bot, from seat 1. */
  readonly levels: Level[];
  readonly onChange: (levels: Level[]) => void;
  readonly onPartner: (level: Level) => void;
}

export function LevelsField({ rules, levels, onChange, onPartner }: LevelsFieldProps): ReactElement {
  const t = useMessages();
  const words = t.ladder.setup;
  const isPartner = (bot: number): boolean => rules.teams && bot + 1 === PARTNER;
  const common = LEVELS.find((level) => levels.every((each, bot) => isPartner(bot) || each === level)) ?? null;
  const pickerOf = (level: Level, bot: number): ReactElement => (
    <Picker
      key={bot}
      rules={rules}
      label={isPartner(bot) ? words.partner : words.seat(rules.teams && bot > 0 ? bot : bot + 1)}
      value={level}
      name={opponentNameAt(levels, bot)}
      onChange={isPartner(bot) ? onPartner : (chosen) => onChange(levels.with(bot, chosen))}
    />
  );
  // A partner of the opponents' own rung follows them, and one that was picked apart stays.
  const chooseOpponents = (chosen: Level): void =>
    onChange(levels.map((level, bot) => (isPartner(bot) && level !== common ? level : chosen)));

  return (
    <div className="stack">
      <Picker
        rules={rules}
        label={levels.length > 1 ? words.opponents : words.opponent}
        value={common}
        onChange={chooseOpponents}
      />
      {levels.map((level, bot) => isPartner(bot) && pickerOf(level, bot))}
      {levels.length > 1 && (
        <details className={setupStyles.levels}>
          <summary>{words.each}</summary>
          <div className="stack">{levels.map((level, bot) => isPartner(bot) || pickerOf(level, bot))}</div>
        </details>
      )}
    </div>
  );
}
