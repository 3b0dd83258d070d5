import { useStore } from '@nanostores/react';
import { useEffect } from 'react';
import { useBlocker, useLoaderData, useRevalidator } from 'react-router';
import { useTranslations } from 'use-intl';
import { explainProblem } from '../../i18n/explain.ts';
import { useLanguage } from '../app/language.ts';
import { DeadEnd } from '../app/DeadEnds.tsx';
import { download } from '../download.ts';
import { MoveOnline } from '../online/MoveOnline.tsx';
import { Table } from '../table/Table.tsx';
import { Button } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { usePicked } from '../../ui/picked.ts';
import { addressOf } from './admit.ts';
import { restoreGame } from './database.ts';
import type { Loaded, LocalGame } from './load.ts';
import { PlayAgain } from './PlayAgain.tsx';

const STATUS_KEYS = { saved: 'saved', saving: 'saving', failed: 'unsaved', overtaken: 'unsaved' } as const;

/** A game that is kept in this browser. */
export function GamePage() {
  const t = useTranslations('saving');
  const language = useLanguage();
  const loaded = useLoaderData<Loaded>();
  if (loaded.kind === 'game') return <LocalTable key={loaded.key} local={loaded} />;
  if (loaded.kind === 'damaged') {
    return <DeadEnd heading={t('damaged')} text={explainProblem(loaded.problem, language)} gameId={loaded.id} />;
  }
  if (loaded.kind === 'deleted') return <Deleted id={loaded.id} />;
  return <DeadEnd heading={t(`${loaded.kind}.heading`)} text={t(`${loaded.kind}.text`)} />;
}

function Deleted({ id }: { id: string }) {
  const t = useTranslations('saving');
  const { revalidate } = useRevalidator();
  return (
    <DeadEnd heading={t('deleted.heading')} text={t('deleted.text')} gameId={id}>
      <Button look="primary" onClick={() => void restoreGame(id).then(revalidate, revalidate)}>
        {t('games.restore')}
      </Button>
    </DeadEnd>
  );
}

function SaveStatus({ recorder }: Pick<LocalGame, 'recorder'>) {
  const t = useTranslations('saving');
  return t(STATUS_KEYS[useStore(recorder.status)]);
}

function LocalTable({ local: { id, source, recorder, runner } }: { local: LocalGame }) {
  const t = useTranslations();
  // Every move goes from saved to saving and back, which must not draw the whole table twice more.
  const failed = usePicked(recorder.status, (status) => status === 'failed');
  const overtaken = usePicked(recorder.status, (status) => status === 'overtaken');
  const leaving = useBlocker(
    ({ currentLocation, nextLocation }) =>
      recorder.status.get() !== 'saving' && recorder.isBehind && currentLocation.pathname !== nextLocation.pathname,
  );
  const { revalidate } = useRevalidator();

  useEffect(() => recorder.watchOtherTabs(), [recorder]);
  useEffect(() => (overtaken ? undefined : runner.start()), [runner, overtaken]);
  useEffect(() => {
    void recorder.record();
    return source.snapshot.listen(() => void recorder.record());
  }, [source, recorder]);
  useEffect(() => {
    const warn = (event: Event) => {
      if (recorder.isBehind) event.preventDefault();
    };
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [recorder]);

  const downloadButton = (label: string) => <Button onClick={() => download(source.toSave())}>{label}</Button>;
  const failure = (
    <Notice
      tone="danger"
      heading={t('saving.failed.heading')}
      actions={
        <>
          <Button onClick={() => void recorder.record()}>{t('saving.failed.retry')}</Button>
          {downloadButton(t('common.download'))}
        </>
      }
    >
      {t('saving.failed.text')}
    </Notice>
  );
  return (
    <>
      <Table
        source={source}
        status={<SaveStatus recorder={recorder} />}
        notice={failed && failure}
        analysis={`${addressOf(id)}/analysis`}
        playAgain={<PlayAgain />}
        menu={<MoveOnline toSave={source.toSave} />}
      />
      {overtaken && (
        <Dialog
          heading={t('saving.overtaken.heading')}
          dismiss={t('saving.overtaken.resume')}
          onDismiss={() => void revalidate()}
        >
          <p>{t('saving.overtaken.text')}</p>
          {recorder.isBehind && downloadButton(t('saving.overtaken.download'))}
        </Dialog>
      )}
      {leaving.state === 'blocked' && (
        <Dialog
          heading={t('saving.leaving.heading')}
          onDismiss={() => leaving.reset()}
          confirm={{ label: t('saving.leaving.leave'), danger: true, onConfirm: () => leaving.proceed() }}
        >
          <p>{t('saving.leaving.text')}</p>
          {downloadButton(t('common.download'))}
        </Dialog>
      )}
    </>
  );
}
