import { useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import type { Save } from '../../records/index.ts';
import { hasServer } from '../app/host.ts';
import { MenuItem } from '../ui/MenuItem.tsx';
import { PAGES } from './pages.ts';

/** For the menu of a local game. The save travels in the browser's history, and so survives a reload. */
export function MoveOnline({ toSave }: { toSave: () => Save }) {
  const t = useTranslations('lobby.upload');
  const navigate = useNavigate();
  if (!hasServer) return null;
  return (
    <MenuItem icon="globe" onSelect={() => void navigate(PAGES.create, { state: { save: toSave() } })}>
      {t('menu')}
    </MenuItem>
  );
}
