import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { Icon } from '../../../ui/Icon.tsx';
import { useGame, useSlots } from '../context.ts';
import { viewShortcut } from '../panel/keyboard/keys.ts';
import styles from './TabBar.module.css';
import { isLookup, LOOKUPS, tabsOf, type Tab } from './tabs.ts';

interface TabBarProps {
  readonly tab: Tab;
  readonly onPick: (tab: Tab) => void;
}

export function Unread({ count = 0 }: { count?: number | undefined }) {
  const t = useTranslations('table');
  return (
    count > 0 && (
      <span className={styles.unread} role="img" aria-label={t('unread', { count })}>
        {count}
      </span>
    )
  );
}

function TabButtons({ tabs, tab, onPick }: TabBarProps & { readonly tabs: readonly Tab[] }) {
  const t = useTranslations('table.tabs');
  const all = tabsOf(useGame());
  return tabs.map((each) => (
    <button
      key={each}
      type="button"
      data-view={each}
      aria-pressed={each === tab}
      {...viewShortcut(all.indexOf(each))}
      onClick={() => onPick(each)}
    >
      <Icon name={each === 'game' ? 'info' : each} />
      {t(each)}
    </button>
  ));
}

/** Above the stage on a desk, where the log is always in sight. */
export function TabBar(props: TabBarProps) {
  const t = useTranslations('table');
  return (
    <nav className={styles.tabs} aria-label={t('views')}>
      <TabButtons tabs={tabsOf(useGame()).filter((tab) => tab !== 'log')} {...props} />
    </nav>
  );
}

interface ThumbBarProps extends TabBarProps {
  readonly extra: string | undefined;
  readonly onExtra: (id: string) => void;
}

/** At the foot of a phone. The look-ups share one button, which opens a second row. */
export function ThumbBar({ tab, onPick, extra, onExtra }: ThumbBarProps) {
  const t = useTranslations('table');
  const { tabs: extras = [] } = useSlots();
  const tabs = tabsOf(useGame());
  const [lookup, setLookup] = useState<Tab>(LOOKUPS[0]);
  if (isLookup(tab) && tab !== lookup) setLookup(tab);
  return (
    <nav className={styles.thumbs} aria-label={t('views')}>
      {isLookup(tab) && (
        <div className={styles.lookups}>
          <TabButtons tabs={tabs.filter(isLookup)} tab={tab} onPick={onPick} />
        </div>
      )}
      <div className={styles.main}>
        <TabButtons tabs={tabs.filter((each) => each !== 'log' && !isLookup(each))} tab={tab} onPick={onPick} />
        <button type="button" data-view="lookups" aria-pressed={isLookup(tab)} onClick={() => onPick(lookup)}>
          <Icon name="book" />
          {t('lookUp')}
        </button>
        <TabButtons tabs={['log']} tab={extra === undefined ? tab : 'map'} onPick={onPick} />
        {extras.map(({ id, label, icon, badge }) => (
          <button key={id} type="button" data-view={id} aria-pressed={id === extra} onClick={() => onExtra(id)}>
            <Icon name={icon} />
            {label}
            <Unread count={badge} />
          </button>
        ))}
      </div>
    </nav>
  );
}
