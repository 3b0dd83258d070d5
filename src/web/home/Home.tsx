import { lazy, Suspense } from 'react';
import { useTranslations } from 'use-intl';
import { hasServer } from '../app/host.ts';
import { Page } from '../app/Page.tsx';
import { ImportGames } from '../exchange/ImportGames.tsx';
import { LEARN } from '../guide/paths.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { Hero } from './Hero.tsx';
import styles from './Home.module.css';
import { NewGame } from './NewGame.tsx';
import { QuickStart } from './QuickStart.tsx';
import { StoredGames } from './StoredGames.tsx';
import { Tools } from './Tools.tsx';

const MyOnlineGames = lazy(() => import('../online/MyOnlineGames.tsx'));

export function Home() {
  const t = useTranslations('home');
  return (
    <Page>
      <Hero>
        <LinkButton to={LEARN}>{t('learn')}</LinkButton>
        {hasServer && <LinkButton to="/online">{t('online')}</LinkButton>}
      </Hero>
      <div className={styles.columns}>
        <div className={styles.mine}>
          <Suspense>{hasServer && <MyOnlineGames />}</Suspense>
          <StoredGames />
        </div>
        <div className={styles.fresh}>
          <QuickStart />
          <NewGame />
        </div>
        <div className={styles.brought}>
          <Tools />
          <ImportGames />
        </div>
      </div>
    </Page>
  );
}
