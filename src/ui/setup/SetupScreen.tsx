import { Play } from 'lucide-react';
import { useState, type FormEvent, type ReactElement } from 'react';
import {
  cleanName,
  LEVELS,
  NAME_LENGTH,
  optionsOf,
  PARTNER,
  PRESET_NAMES,
  presetOf,
  withOptions,
  type Level,
  type PresetName,
  type Rules,
} from '../../engine';
import { startMatch } from '../../store/new-match';
import { changeSettings } from '../../store/preferences';
import { Button, Choices } from '../parts/controls';
import { useMessages } from '../parts/messages';
import { matchPath, replaceWith } from '../parts/navigation';
import { Page } from '../parts/Page';
import { botName } from '../parts/players';
import { useOnce } from '../parts/useOnce';
import { levelsFor, withPreset } from './draft';
import { HouseRules, OptionField } from './HouseRules';
import { TargetField } from './TargetField';
import { useDraft } from './useDraft';
import './setup.css';

function LevelsField({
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
  const nameOf = (level: Level): string => words.levels[level];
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

export default function SetupScreen(): ReactElement {
  const t = useMessages();
  const words = t.options;
  const [{ rules, levels: wantedLevels, name, ownTarget }, edit] = useDraft();
  const [presetsChosen, setPresetsChosen] = useState(0);
  const levels = levelsFor(rules, wantedLevels);
  const preset = presetOf(rules);
  const change = (changes: Partial<Rules>): void =>
    edit({ rules: withOptions(rules, changes), ownTarget: changes.target ?? ownTarget });

  function choosePreset(chosen: PresetName): void {
    edit({ rules: withPreset(rules, chosen, ownTarget), ...(chosen === 'first-steps' && { levels: ['easy'] }) });
    setPresetsChosen(presetsChosen + 1);
  }

  const start = useOnce(async () => {
    changeSettings({ name: cleanName(name) });
    replaceWith(matchPath(await startMatch({ options: optionsOf(rules), levels })));
  });

  function submit(event: FormEvent): void {
    event.preventDefault();
    start();
  }

  return (
    <Page title={t.app.screens.setup}>
      <form className="stack setup" onSubmit={submit}>
        <div className="card">
          <Choices
            label={words.game}
            values={PRESET_NAMES}
            value={preset}
            nameOf={(each) => words.presets[each].name}
            note={preset ? words.presets[preset].about : words.houseRulesAbout}
            onChange={choosePreset}
          />
        </div>
        <div className="card stack">
          <OptionField option="players" rules={rules} onChange={change} />
          <OptionField option="teams" rules={rules} onChange={change} />
          <LevelsField rules={rules} levels={levels} onChange={(chosen) => edit({ levels: chosen })} />
          {/* A preset may bring its own target, so what was being typed is dropped. */}
          <TargetField key={presetsChosen} rules={rules} onChange={change} />
          <OptionField option="openHands" rules={rules} onChange={change} />
          <label className="field">
            <span className="label">{words.yourName}</span>
            <input
              className="input"
              autoComplete="nickname"
              maxLength={NAME_LENGTH}
              placeholder={t.app.you}
              value={name}
              onChange={({ target }) => edit({ name: target.value })}
            />
          </label>
        </div>
        <HouseRules rules={rules} onChange={change} />
        <div className="setup-start">
          <Button primary type="submit" icon={Play}>
            {t.app.start.play}
          </Button>
        </div>
      </form>
    </Page>
  );
}
