import { useTranslations } from 'use-intl';
import { titleName } from '../../../i18n/listings.ts';
import { LanguageSwitch } from '../../app/LanguageSwitch.tsx';
import { CompanionItems } from '../../companion/index.ts';
import { download } from '../../download.ts';
import { ExportItem } from '../../exchange/ExportItem.tsx';
import { aidPath, CoachSwitch, guidePath } from '../../guide/index.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Segmented, Switch } from '../../../ui/Field.tsx';
import { CloseMenuContext, MenuItem } from '../../../ui/MenuItem.tsx';
import { usePreference } from '../../../ui/preference.ts';
import { THEMES, useTheme } from '../../../ui/theme.ts';
import { useGame, useSlots, useViewpoint } from '../context.ts';
import { showsDock } from '../frame/Dock.tsx';
import styles from './Header.module.css';
import { useLayout } from '../frame/tabs.ts';
import { TimeItems } from '../time/TimeItems.tsx';

/** What can be done with the game as a whole, and how this browser shows it. */
export function Menu({ onClose }: { onClose: () => void }) {
  const t = useTranslations();
  const { source } = useViewpoint().real;
  const { title } = useGame().setup;
  const { name, menu, analysis, exit } = useSlots();

  return (
    <Dialog
      wide
      heading={name ? t('table.named', { name, title: titleName(t, title) }) : titleName(t, title)}
      dismiss={t('common.close')}
      onDismiss={onClose}
    >
      <CloseMenuContext value={onClose}>
        <div className={styles.menu}>
          <div>
            <h3>{t('table.thisGame')}</h3>
            {menu}
            <TimeItems />
            <CompanionItems />
            {analysis && (
              <MenuItem icon="chart" to={analysis}>
                {t('table.analysis')}
              </MenuItem>
            )}
            <MenuItem icon="download" onSelect={() => download(source.toSave())}>
              {t('common.download')}
            </MenuItem>
            <ExportItem source={source} />
            <MenuItem icon="back" to={exit?.to ?? '/'}>
              {exit?.label ?? t('common.allGames')}
            </MenuItem>
          </div>
          <div>
            <h3>{t('table.help')}</h3>
            <MenuItem icon="book" to={guidePath(title)}>
              {t('learn.guide')}
            </MenuItem>
            <MenuItem icon="notes" to={aidPath(title)}>
              {t('learn.aid')}
            </MenuItem>
            <h3>{t('table.thisScreen')}</h3>
            <Settings />
          </div>
        </div>
      </CloseMenuContext>
    </Dialog>
  );
}

function Settings() {
  const t = useTranslations();
  const [theme, setTheme] = useTheme();
  const [dock, setDock] = usePreference(showsDock);
  const wide = useLayout() === 'wide';
  return (
    <div className={styles.settings}>
      <CoachSwitch />
      {wide && <Switch label={t('table.showDock')} checked={dock} onChange={setDock} />}
      <Segmented
        hideLabel
        label={t('table.theme.label')}
        value={theme}
        options={THEMES.map((value) => ({ value, label: t(`table.theme.${value}`) }))}
        onChange={setTheme}
      />
      <LanguageSwitch />
    </div>
  );
}
