import { ArchiveRestore } from 'lucide-react';
import type { ReactElement } from 'react';
import { HeldDomino } from '../../board/Domino';
import { classes } from '../../kit/classes';
import { LinkButton } from '../../kit/controls';
import { Page } from '../../kit/Page';
import { SettingsForm } from '../../saved/SettingsForm';
import { useMessages } from '../../services/app';
import styles from './settings.module.css';

/** Between them they show every number. */
const SAMPLES = ['1-0', '3-2', '5-4', '7-6', '9-8'] as const;

export default function SettingsScreen(): ReactElement {
  const t = useMessages();
  return (
    <Page title={t.app.screens.settings} wide className={styles.page}>
      <div className={classes('card stack', styles.form)}>
        <SettingsForm />
        <LinkButton to="/matches" icon={ArchiveRestore}>
          {t.app.start.toBackups}
        </LinkButton>
      </div>
      <div className={classes('row', styles.samples)}>
        {SAMPLES.map((tile) => (
          <HeldDomino key={tile} tile={tile} picture />
        ))}
      </div>
    </Page>
  );
}
