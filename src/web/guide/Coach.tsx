import { lazy, Suspense } from 'react';
import { useCoachOn } from './coach-setting.ts';

const CoachCard = lazy(async () => ({ default: (await import('./practice/CoachCard.tsx')).CoachCard }));

/** Belongs inside a table. Nothing of it is shown or loaded while it is switched off. */
export function Coach() {
  return useCoachOn() ? (
    <Suspense>
      <CoachCard />
    </Suspense>
  ) : null;
}
