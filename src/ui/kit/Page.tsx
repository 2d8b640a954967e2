import { ArrowLeft } from 'lucide-react';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { useMessages } from '../services/app';
import { goBack } from '../services/navigation';
import { useTitle } from '../services/viewport';
import { classes } from './classes';
import { IconButton } from './controls';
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

/** The frame of every screen but Home and the table. */
export function Page({ title, parent, tools, wide, prints, className, children }: PageProps): ReactElement {
  const t = useMessages();
  const heading = useRef<HTMLHeadingElement>(null);
  useTitle(`${title} · ${t.app.name}`);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    window.scrollTo(0, 0);
  }, []);

  return (
    <main className={classes(styles.page, wide && styles.wide, className)} data-prints={prints}>
      <header className={styles.head}>
        <IconButton icon={ArrowLeft} label={t.app.back} data-action="back" onClick={() => goBack(parent)} />
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        {tools}
      </header>
      {children}
    </main>
  );
}
