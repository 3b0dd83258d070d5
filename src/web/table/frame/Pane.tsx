import { useTranslations } from 'use-intl';
import { about } from '../../../ui/pointing.ts';
import { Tabs } from '../../../ui/Tabs.tsx';
import { useSlots } from '../context.ts';
import { Log } from '../log/Log.tsx';
import { Unread } from './TabBar.tsx';
import styles from './Table.module.css';
import { Trailing } from './Trailing.tsx';

interface PaneProps {
  readonly extra: string | undefined;
  /** Without it the pane has no tabs of its own. */
  readonly onExtra?: ((id: string | undefined) => void) | undefined;
}

/** The log, or one of the page's own views in its place. */
export function Pane({ extra, onExtra }: PaneProps) {
  const t = useTranslations('table');
  const { tabs = [] } = useSlots();
  const open = tabs.find(({ id }) => id === extra);
  const content = open ? (
    open.content
  ) : (
    <Trailing>
      <Log />
    </Trailing>
  );
  const labels = tabs.map(({ id, label, badge }) => ({
    id,
    label: (
      <>
        {label}
        <Unread count={badge} />
      </>
    ),
  }));
  return (
    <div className={styles.pane} data-extra={open?.id} {...about({ part: 'log' })}>
      {onExtra && tabs.length > 0 ? (
        <Tabs
          className={styles.paneTabs}
          label={t('pane')}
          tabs={[{ id: 'log', label: t('tabs.log') }, ...labels]}
          selected={open?.id ?? 'log'}
          onSelect={(id) => onExtra(id === 'log' ? undefined : id)}
        >
          {content}
        </Tabs>
      ) : (
        content
      )}
    </div>
  );
}
