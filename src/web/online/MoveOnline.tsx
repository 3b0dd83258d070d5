import { useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import type { Level } from '../../bots/level.ts';
import type { Save } from '../../records/index.ts';
import { hasServer } from '../app/host.ts';
import { useViewpoint } from '../table/context.ts';
import { MenuItem } from '../../ui/MenuItem.tsx';
import { PAGES } from './pages.ts';

export interface Brought {
  readonly save: Save;
  /** By seat. */
  readonly bots: readonly (Level | null)[];
}

/** For the menu of a local game. The save travels in the browser's history, and so survives a reload. */
export function MoveOnline({ toSave }: { toSave: () => Save }) {
  const t = useTranslations('lobby.upload');
  const navigate = useNavigate();
  const { seats } = useViewpoint().real.snapshot;
  if (!hasServer) return null;
  const brought = (): Brought => ({ save: { ...toSave(), notes: undefined }, bots: seats.map(({ bot }) => bot) });
  return (
    <MenuItem icon="globe" onSelect={() => void navigate(PAGES.create, { state: brought() })}>
      {t('menu')}
    </MenuItem>
  );
}
