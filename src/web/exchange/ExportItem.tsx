import { lazy, Suspense, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { GameSource } from '../../play/index.ts';
import { MenuItem } from '../../ui/MenuItem.tsx';

const ExportDialog = lazy(() => import('./ExportDialog.tsx'));

/** The row of the table's menu that leads to every kind of file. */
export function ExportItem({ source }: { source: GameSource }) {
  const t = useTranslations('exchange.out');
  const [open, setOpen] = useState(false);
  return (
    <>
      <MenuItem icon="upload" keepsOpen onSelect={() => setOpen(true)}>
        {t('menu')}
      </MenuItem>
      <Suspense>{open && <ExportDialog save={source.toSave()} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
