import { useStore } from '@nanostores/react';
import { useEffect } from 'react';
import { useBlocker, useLoaderData, useNavigate, useParams, useRevalidator } from 'react-router';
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
import { BranchBar } from './BranchBar.tsx';
import { isVisible, lastChange, readStored, restoreGame, signedIn } from './database.ts';
import type { Loaded, LocalGame } from './load.ts';
import { PlayAgain } from './PlayAgain.tsx';
import { interruptionIn, type Interruption } from './recorder.ts';

/** A game that is kept in this browser. */
export function GamePage() {
  const t = useTranslations('saving');
  const language = useLanguage();
  const loaded = useLoaderData<Loaded>();
  const { id } = useParams();
  const { revalidate } = useRevalidator();
  const isOpen = loaded.kind === 'game';
  // Its copy may still arrive, or another tab may restore it.
  useEffect(() => {
    if (!isOpen) return lastChange.listen((change) => change?.id === id && void revalidate());
  }, [isOpen, id, revalidate]);
  if (isOpen) return <LocalTable key={loaded.key} local={loaded} />;
  if (loaded.kind === 'damaged') {
    const text = explainProblem(loaded.problem, language, loaded.title);
    return <DeadEnd heading={t('damaged')} text={text} gameId={loaded.id} />;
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
  const status = useStore(recorder.status);
  return t(status === 'saved' || status === 'saving' ? status : 'unsaved');
}

/** Another tab or device has changed the stored game, and this table cannot go on as it is. */
function Interrupted({ by, local: { id, source, recorder } }: { by: Interruption; local: LocalGame }) {
  const t = useTranslations('saving');
  const navigate = useNavigate();
  const { revalidate } = useRevalidator();
  const goOn = () => {
    if (by === 'overtaken') void revalidate();
    else void navigate(recorder.movedTo ? addressOf(recorder.movedTo) : '/', { replace: true });
  };
  const restore = { label: t('games.restore'), onConfirm: () => void restoreGame(id).then(revalidate, revalidate) };
  return (
    <Dialog
      heading={t(`interrupted.${by}.heading`)}
      dismiss={t(`interrupted.${by}.goOn`)}
      onDismiss={goOn}
      confirm={by === 'deleted' ? restore : undefined}
    >
      <p>{t(`interrupted.${by}.text`)}</p>
      {(recorder.isBehind || by === 'erased') && (
        <Button onClick={() => download(source.toSave())}>{t('interrupted.download')}</Button>
      )}
    </Dialog>
  );
}

function LocalTable({ local }: { local: LocalGame }) {
  const { id, source, recorder, runner } = local;
  const t = useTranslations();
  // Every move goes from saved to saving and back, which must not draw the whole table twice more.
  const failed = usePicked(recorder.status, (status) => (status === 'failed' || status === 'full') && status);
  const interruption = usePicked(recorder.status, interruptionIn);
  const leaving = useBlocker(
    ({ currentLocation, nextLocation }) => failed !== false && currentLocation.pathname !== nextLocation.pathname,
  );
  const { revalidate } = useRevalidator();

  useEffect(() => recorder.watch(), [recorder]);
  useEffect(() => (interruption ? undefined : runner.start()), [runner, interruption]);
  useEffect(() => {
    void recorder.record();
    return source.snapshot.listen(() => void recorder.record());
  }, [source, recorder]);
  // Its owner may sign out in another tab.
  useEffect(() => {
    const hide = async () => isVisible((await readStored(id))?.ownership) || revalidate();
    return signedIn.listen(() => void hide().catch(console.warn));
  }, [id, revalidate]);
  useEffect(() => {
    const warn = (event: Event) => {
      if (recorder.isBehind) event.preventDefault();
    };
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [recorder]);

  const downloadButton = (label: string) => <Button onClick={() => download(source.toSave())}>{label}</Button>;
  const failure = failed && (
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
      {t(`saving.failed.${failed}`)}
    </Notice>
  );
  return (
    <>
      <Table
        source={source}
        status={<SaveStatus recorder={recorder} />}
        notice={
          <>
            <BranchBar address={addressOf(id)} />
            {failure}
          </>
        }
        analysis={`${addressOf(id)}/analysis`}
        playAgain={<PlayAgain />}
        menu={<MoveOnline toSave={source.toSave} />}
      />
      {interruption && <Interrupted by={interruption} local={local} />}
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
