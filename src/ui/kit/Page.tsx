import { ArrowLeft, type LucideIcon } from 'lucide-react';
import { useEffect, useRef, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { useMessages } from '../services/app';
import { goBack } from '../services/navigation';
import { useTitle } from '../services/viewport';
import { classes } from './classes';
import { IconButton, LinkButton } from './controls';
import styles from './page.module.css';

interface PageProps {
  readonly title: string;
  /** Where Back leads when the page was opened by a link. Home if left out. */
  readonly parent?: string;
  /** At the right of the title. */
  readonly tools?: ReactNode;
  /** For a screen that lays out columns of its own. */
  readonly wide?: boolean;
  /** It has a look of its own on paper. */
  readonly prints?: boolean;
  readonly className?: string;
  readonly children: ReactNode;
}

/** For a screen's `h1`, which names the tab too, and takes the focus when the screen opens. */
export function useHeading(title: string): ComponentProps<'h1'> {
  const ref = useRef<HTMLHeadingElement>(null);
  useTitle(title);
  useEffect(() => ref.current?.focus({ preventScroll: true }), []);
  return { ref, tabIndex: -1 };
}

/** The frame of every screen but Home and the table. */
export function Page({ title, parent, tools, wide, prints, className, children }: PageProps): ReactElement {
  const t = useMessages();
  const heading = useHeading(title);
  useEffect(() => window.scrollTo(0, 0), []);

  return (
    <main className={classes(styles.page, wide && styles.wide, className)} data-prints={prints}>
      <header className={styles.head}>
        <IconButton icon={ArrowLeft} label={t.app.back} data-action="back" onClick={() => goBack(parent)} />
        <h1 {...heading}>{title}</h1>
        {tools}
      </header>
      {children}
    </main>
  );
}

interface DeadEndProps {
  readonly title: string;
  readonly why: string;
  /** The way on: its path, its name and its picture. */
  readonly to: string;
  readonly label: string;
  readonly icon?: LucideIcon;
}

/** Stands in for a screen that has nothing to show. */
export const DeadEnd = ({ title, why, to, label, icon }: DeadEndProps): ReactElement => (
  <Page title={title} parent={to}>
    <p className="card">{why}</p>
    <LinkButton primary to={to} icon={icon}>
      {label}
    </LinkButton>
  </Page>
);
