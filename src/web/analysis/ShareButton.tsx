import { useState } from 'react';
import { notedMoves } from '../../analysis/index.ts';
import { downloadFile, fileNameOf } from '../download.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { useStudy } from '../../report/study.ts';
import { useStudiedGame } from './studied-game.ts';
import { reviewJob, runsJob } from './work/latest-jobs.ts';

/** Downloads the analysis as one page, without the parts that the table withholds. */
export function ShareButton({ withRuns, withReview }: { withRuns: boolean; withReview: boolean }) {
  const { chronicle, words } = useStudy();
  const { t, language } = words;
  const studied = useStudiedGame();
  const [status, setStatus] = useState<'ready' | 'working' | 'failed'>('ready');
  const share = async () => {
    const [{ reportOf }, runs, review] = await Promise.all([
      import('../../report/page.tsx'),
      withRuns ? runsJob(studied).result() : undefined,
      withReview ? reviewJob(studied).result() : undefined,
    ]);
    const page = reportOf([{ chronicle, notes: notedMoves(studied.save), runs, review }], language);
    downloadFile(`${fileNameOf(studied.save)}-analysis.html`, new Blob([page], { type: 'text/html' }));
  };
  const press = () => {
    if (status === 'working') return;
    setStatus('working');
    share().then(
      () => setStatus('ready'),
      () => setStatus('failed'),
    );
  };
  return (
    <>
      <Button aria-busy={status === 'working'} onClick={press}>
        <Icon name="download" />
        {t(status === 'working' ? 'analysis.sharing' : 'analysis.share')}
      </Button>
      {status === 'failed' && <Notice tone="danger">{t('analysis.notLoaded')}</Notice>}
    </>
  );
}
