import type { ReactElement } from 'react';
import {
  HOUSE_TOPICS,
  offeredValues,
  OPTION_KEYS,
  OPTIONS,
  type OptionKey,
  type OptionValue,
  type Rules,
} from '../../../engine';
import type { Explained } from '../../../i18n';
import { classes } from '../../kit/classes';
import { Choices, Switch } from '../../kit/controls';
import { useMessages } from '../../services/app';
import styles from './setup.module.css';

export interface RulesProps {
  readonly rules: Rules;
  readonly onChange: (changes: Partial<Rules>) => void;
}

interface OptionFieldProps extends RulesProps {
  readonly option: OptionKey;
  /** Narrows the values further. */
  readonly isOffered?: (value: OptionValue) => boolean;
}

/** The control of any option, with the values that go with the other rules. Nothing where the option does not apply. */
export function OptionField({ option, rules, onChange, isOffered }: OptionFieldProps): ReactElement | null {
  const t = useMessages();
  const words = t.houseRules[option];
  const value = rules[option];
  const offered = offeredValues(rules, option).filter((each) => isOffered?.(each) ?? true);
  if (offered.length === 0) return null;

  const named: Partial<Record<string, Explained>> = 'values' in words ? words.values : {};
  const about = 'about' in words ? words.about : named[String(value)]?.about;
  const change = (chosen: unknown): void => onChange({ [option]: chosen });
  if (typeof value === 'boolean') return <Switch label={words.name} note={about} checked={value} onChange={change} />;
  return (
    <Choices
      label={words.name}
      values={offered.filter((each) => typeof each !== 'boolean')}
      value={value}
      nameOf={(each) => named[each]?.name ?? (each === 0 ? t.options.off : t.f.number(Number(each)))}
      note={about}
      onChange={change}
    />
  );
}

export function HouseRules(props: RulesProps): ReactElement {
  const words = useMessages().options;
  return (
    <details className={classes('card', styles.folded)}>
      <summary>{words.houseRules}</summary>
      <div className="stack">
        <p className="soft">{words.houseRulesAbout}</p>
        {HOUSE_TOPICS.map((topic) => {
          const keys = OPTION_KEYS.filter(
            (key) => OPTIONS[key].topic === topic && offeredValues(props.rules, key).length > 0,
          );
          return (
            keys.length > 0 && (
              <section key={topic} className={classes('stack', styles.topic)}>
                <h3>{words.topics[topic]}</h3>
                {keys.map((key) => (
                  <OptionField key={key} option={key} {...props} />
                ))}
              </section>
            )
          );
        })}
      </div>
    </details>
  );
}
