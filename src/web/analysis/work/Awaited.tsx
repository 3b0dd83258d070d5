import { useSyncExternalStore, type ReactNode } from 'react';
import { Button } from '../../../ui/Button.tsx';
import { Card } from '../../../ui/Card.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { Progress } from '../../../ui/Progress.tsx';
import { useStudy } from '../../../report/study.ts';
import type { Task } from './task.ts';

interface AwaitedProps<Result> {
  readonly task: Task<Result>;
  /** What is going on meanwhile. */
  readonly label: string;
  readonly children: (result: Result) => ReactNode;
}

/** A progress bar, until a task has its result. */
export function Awaited<Result>({ task, label, children }: AwaitedProps<Result>) {
  const { t, percent } = useStudy().words;
  const state = useSyncExternalStore(task.subscribe, task.state);
  if (state.status === 'done') return children(state.result);
  if (state.status === 'working') {
    return (
      <Card>
        <Progress label={label} value={state.done} detail={percent(state.done)} />
      </Card>
    );
  }
  return (
    <Notice tone="danger" actions={<Button onClick={() => task.start()}>{t('analysis.retry')}</Button>}>
      {state.cause ? t('analysis.failed', { cause: state.cause }) : t('analysis.notLoaded')}
    </Notice>
  );
}
