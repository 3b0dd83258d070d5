import { useEffect } from 'react';
import { useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import type { Save } from '../../records/index.ts';
import { admitGame } from '../local/load.ts';
import { Logo } from '../ui/Logo.tsx';
import styles from './Home.module.css';
import { ImportGame } from './ImportGame.tsx';
import { NewGame } from './NewGame.tsx';
import { StoredGames } from './StoredGames.tsx';

export function Home() {
  const t = useTranslations();
  const navigate = useNavigate();
  const open = (save: Save) => void navigate(admitGame(save));
  useEffect(() => {
    document.title = t('common.brand');
  }, [t]);
  return (
    <>
      <header className={styles.masthead}>
        <div>
          <Logo size={52} />
          <h1>{t('common.brand')}</h1>
          <p>{t('home.tagline')}</p>
        </div>
      </header>
      <main className={styles.main}>
        <StoredGames />
        <NewGame onStart={open} />
        <ImportGame onImport={open} />
      </main>
      <footer className={styles.footer}>{t('home.unofficial')}</footer>
    </>
  );
}
