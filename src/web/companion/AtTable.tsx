import { createElement, lazy, Suspense, useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { isPhysical, titleOf, type Run } from '../../engine/index.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { MenuItem } from '../../ui/MenuItem.tsx';
import { usePreference } from '../../ui/preference.ts';
import { useGame } from '../table/context.ts';
import { showsHandOvers } from './chips/setting.ts';
import { SCREEN, useScreenLink } from './screens.ts';

// What the table knows of the companion. All the rest is fetched when it is asked for.

const Texts = lazy(async () => ({ default: (await import('./Texts.tsx')).Texts }));
const RunDialog = lazy(() => import('./best-run/RunDialog.tsx'));
const ChipsDialog = lazy(async () => ({ default: (await import('./chips/Chips.tsx')).ChipsDialog }));
const LatestHandOvers = lazy(async () => ({ default: (await import('./chips/Chips.tsx')).LatestHandOvers }));
const SCREENS = new Map([
  ['display', lazy(() => import('./display/Display.tsx'))],
  ['put-away', lazy(() => import('./put-away/PutAway.tsx'))],
]);

function Fetched({ children }: { children: ReactNode }) {
  const title = titleOf(useGame());
  return (
    <Suspense>
      <Texts title={title}>{children}</Texts>
    </Suspense>
  );
}

/** The table's own frame, unless the address asks for a screen in its place. */
export function OrScreen({ notice, children }: { notice: ReactNode; children: ReactNode }) {
  const screen = SCREENS.get(useSearchParams()[0].get(SCREEN) ?? '');
  return screen ? <Fetched>{createElement(screen, { notice })}</Fetched> : children;
}

export function CompanionItems() {
  const t = useTranslations('table.companion');
  const linkTo = useScreenLink();
  const [chips, showChips] = useState(false);
  const physical = isPhysical(useGame());
  return (
    <>
      <MenuItem icon="fit" to={linkTo('display')}>
        {t('display')}
      </MenuItem>
      {physical && (
        <>
          <MenuItem icon="stock" keepsOpen onSelect={() => showChips(true)}>
            {t('chips')}
          </MenuItem>
          <MenuItem icon="sheet" to={linkTo('put-away')}>
            {t('putAway')}
          </MenuItem>
        </>
      )}
      {chips && (
        <Fetched>
          <ChipsDialog onClose={() => showChips(false)} />
        </Fetched>
      )}
    </>
  );
}

export function ChipsStrip() {
  const [wanted] = usePreference(showsHandOvers);
  const physical = isPhysical(useGame());
  if (!wanted || !physical) return null;
  return (
    <Fetched>
      <LatestHandOvers />
    </Fetched>
  );
}

/** Finds the operating corporation's best run on the map that this device keeps. */
export function FindRun({ onRun }: { onRun: (run: Run) => void }) {
  const t = useTranslations('home.tools');
  const game = useGame();
  const [open, setOpen] = useState(false);
  const take = (run: Run) => {
    setOpen(false);
    onRun(run);
  };
  return (
    <>
      <Button small onClick={() => setOpen(true)}>
        <Icon name="map" size={16} />
        {t('bestRun')}
      </Button>
      {open && (
        <Fetched>
          <RunDialog game={game} onRun={take} onClose={() => setOpen(false)} />
        </Fetched>
      )}
    </>
  );
}
