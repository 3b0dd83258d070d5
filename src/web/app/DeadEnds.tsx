import { useState, type ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { useTranslations } from 'use-intl';
import styles from './DeadEnds.module.css';
import { downloadStored } from '../local/download.ts';
import { Button } from '../../ui/Button.tsx';
import { Logo } from '../../ui/Logo.tsx';
import { Notice } from '../../ui/Notice.tsx';

interface DeadEndProps {
  readonly heading: string;
  readonly text: string;
  /** The stored game that can be rescued as a file. */
  readonly gameId?: string | undefined;
  readonly children?: ReactNode;
}

/** A page that says what is wrong, and offers the ways on. */
export function DeadEnd({ heading, text, gameId, children }: DeadEndProps) {
  const t = useTranslations();
  const [failed, setFailed] = useState(false);
  return (
    <main className={styles.page}>
      <Logo size={48} />
      <h1>{heading}</h1>
      <p>{text}</p>
      <div className={styles.ways}>
        {children}
        {gameId && (
          <Button onClick={() => void downloadStored(gameId).catch(() => setFailed(true))}>
            {t('common.download')}
          </Button>
        )}
        <Link to="/">{t('common.allGames')}</Link>
      </div>
      {failed && <Notice tone="danger">{t('saving.games.failed')}</Notice>}
    </main>
  );
}

export function Crash() {
  const t = useTranslations('common.crash');
  return (
    <DeadEnd heading={t('heading')} text={t('text')} gameId={useParams().id}>
      <Button look="primary" onClick={() => location.reload()}>
        {t('reload')}
      </Button>
    </DeadEnd>
  );
}

export function NoPage() {
  const t = useTranslations('common.noPage');
  return <DeadEnd heading={t('heading')} text={t('text')} />;
}
