import { lazy, Suspense } from 'react';
import { useTranslations } from 'use-intl';
import { useSnapshot } from '../table/context.ts';
import { Switch } from '../../ui/Field.tsx';
import { setCoachOn, useCoachOn } from './coach-setting.ts';

const CoachCard = lazy(async () => ({ default: (await import('./practice/CoachCard.tsx')).CoachCard }));

export function useIsCoached(): boolean {
  const { hints } = useSnapshot().help;
  return useCoachOn() && hints;
}

/** Belongs inside a table. Nothing of it is shown or loaded while it is switched off, or the game allows no hints. */
export function Coach() {
  return useIsCoached() ? (
    <Suspense>
      <CoachCard />
    </Suspense>
  ) : null;
}

export function CoachSwitch() {
  const t = useTranslations('learn');
  const { hints } = useSnapshot().help;
  const on = useCoachOn();
  return (
    <Switch
      label={t('coach')}
      hint={hints ? undefined : t('coachBarred')}
      checked={on && hints}
      disabled={!hints}
      onChange={setCoachOn}
    />
  );
}
