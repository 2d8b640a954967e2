import { Eye, EyeOff, ShieldCheck, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { classes } from '../../kit/classes';
import { Page } from '../../kit/Page';
import { useAllMessages } from '../../services/all-messages';
import styles from './fair-play.module.css';

interface TopicProps {
  readonly icon: LucideIcon;
  readonly title: string;
  readonly items: readonly string[];
  readonly list: 'ul' | 'ol';
  readonly note: string;
}

function Topic({ icon: Icon, title, items, list: List, note }: TopicProps): ReactElement {
  return (
    <section className={classes('card stack', styles.fairTopic)}>
      <h2>
        <Icon size={24} />
        <span>{title}</span>
      </h2>
      <List>
        {items.map((item) => (
          <li key={item}>{item}</li>
        ))}
      </List>
      <p className="soft">{note}</p>
    </section>
  );
}

export default function FairPlayScreen(): ReactElement {
  const t = useAllMessages();
  const { sees, blind, check, levels, coach, swap } = t.coach.fairPlay;
  return (
    <Page title={t.app.screens.fairPlay} wide className={styles.fairPlay}>
      <Topic icon={Eye} list="ul" note={levels} {...sees} />
      <Topic icon={EyeOff} list="ul" note={coach} {...blind} />
      <Topic icon={ShieldCheck} list="ol" note={swap} {...check} />
    </Page>
  );
}
