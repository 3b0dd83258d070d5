import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { Card } from '../../../ui/Card.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Progress } from '../../../ui/Progress.tsx';
import { useStudy } from '../../../report/study.ts';
import type { Job } from './job.ts';

interface AwaitedProps<Result> {
  readonly job: Job<Result>;
  /** What is going on meanwhile. */
  readonly label: string;
  readonly children: (result: Result) => ReactNode;
}

/** A progress bar, until a job has its result. */
export function Awaited<Result>({ job, label, children }: AwaitedProps<Result>) {
  const { t, percent } = useStudy().words;
  const state = useStore(job.state);
  if (state.status === 'done') return children(state.result);
  if (state.status === 'working') {
    return (
      <Card>
        <Progress label={label} value={state.done} detail={percent(state.done)} />
      </Card>
    );
  }
  return (
    <Notice tone="danger" actions={<Button onClick={() => job.start()}>{t('analysis.retry')}</Button>}>
      {state.cause ? t('analysis.failed', { cause: state.cause }) : t('analysis.notLoaded')}
    </Notice>
  );
}
