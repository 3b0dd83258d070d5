import { useTranslations } from 'use-intl';
import { Card } from '../../ui/Card.tsx';
import { MenuItem } from '../../ui/MenuItem.tsx';
import { BEST_RUN, LAST_ROUNDS } from '../companion/paths.ts';

export function Tools() {
  const t = useTranslations('home.tools');
  return (
    <Card heading={t('heading')}>
      <div>
        <MenuItem icon="sheet" to={LAST_ROUNDS}>
          {t('lastRoundsAbout')}
        </MenuItem>
        <MenuItem icon="map" to={BEST_RUN}>
          {t('bestRunAbout')}
        </MenuItem>
      </div>
    </Card>
  );
}
