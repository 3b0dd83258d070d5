import { useTranslations } from 'use-intl';
import { Icon } from '../ui/Icon.tsx';
import { useGame } from './context.ts';
import styles from './Table.module.css';
import { tabsOf, type Tab } from './tabs.ts';

export function TabBar({ tab, onPick }: { tab: Tab; onPick: (tab: Tab) => void }) {
  const t = useTranslations('table');
  return (
    <nav className={styles.tabs} aria-label={t('views')}>
      {tabsOf(useGame()).map((each) => (
        <button key={each} type="button" data-view={each} aria-pressed={each === tab} onClick={() => onPick(each)}>
          <Icon name={each} />
          {t(`tabs.${each}`)}
        </button>
      ))}
    </nav>
  );
}
