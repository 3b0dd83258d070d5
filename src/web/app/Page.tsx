import { useEffect, type ReactNode } from 'react';
import { Link, NavLink } from 'react-router';
import { useTranslations } from 'use-intl';
import { IconButton } from '../../ui/Button.tsx';
import { classes } from '../../ui/classes.ts';
import { Logo } from '../../ui/Logo.tsx';
import { useTheme } from '../../ui/theme.ts';
import { hasServer } from './host.ts';
import { LanguageSwitch } from './LanguageSwitch.tsx';
import { useTitleNames } from '../titles/names.ts';
import styles from './Page.module.css';

interface PageProps {
  /** For the browser's tab. The page brings its own heading. */
  readonly title?: string;
  /** Use the whole width of the window, with no margin. */
  readonly wide?: boolean;
  readonly children: ReactNode;
}

/** The frame of every screen but the table. */
export function Page({ title, wide, children }: PageProps) {
  const t = useTranslations();
  const brand = t('common.brand');
  useEffect(() => {
    document.title = title ? `${title} · ${brand}` : brand;
  }, [title, brand]);
  return (
    <div className={styles.page}>
      <header className={styles.bar}>
        <Link to="/" className={styles.brand} aria-label={brand}>
          <Logo size={28} />
          <span>{brand}</span>
        </Link>
        <nav aria-label={t('common.site.label')}>
          <NavLink to="/" end>
            {t('common.site.play')}
          </NavLink>
          {hasServer && <NavLink to="/online">{t('common.site.online')}</NavLink>}
          <NavLink to="/learn">{t('common.site.learn')}</NavLink>
        </nav>
        <LanguageSwitch />
        <ThemeButton />
      </header>
      <main className={classes(!wide && styles.column)}>{children}</main>
      <footer className={styles.footer}>{t('home.unofficial', { titles: useTitleNames() })}</footer>
    </div>
  );
}

/** Going back to the system's look means following the system again. */
function ThemeButton() {
  const t = useTranslations('common.theme');
  const [theme, setTheme] = useTheme();
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const other = (theme === 'system' ? system : theme) === 'dark' ? 'light' : 'dark';
  return (
    <IconButton
      icon={other === 'dark' ? 'moon' : 'sun'}
      label={t(other === 'dark' ? 'toDark' : 'toLight')}
      onClick={() => setTheme(other === system ? 'system' : other)}
    />
  );
}
