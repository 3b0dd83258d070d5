import { useMemo } from 'react';
import { useSearchParams } from 'react-router';
import { useTranslations } from 'use-intl';
import type { Layout, Title } from '../../../engine/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { usePreference } from '../../../ui/preference.ts';
import { CopyLink } from '../../table/time/CopyLink.tsx';
import { BEST_RUN } from '../paths.ts';
import { ToolPage } from '../ToolPage.tsx';
import styles from './BestRun.module.css';
import { layoutOf } from './kept.ts';
import { formatLayout, parseLayout } from './notation.ts';
import { Workbench } from './Workbench.tsx';

const POSITION = 'position';
const MOST_QUOTED = 40;

export const BestRunPage = () => (
  <ToolPage wide tool="bestRun" path={BEST_RUN}>
    {(title) => <BestRun title={title} />}
  </ToolPage>
);

/** A position that came by link is changed in the address alone, until the player takes it for his own. */
function BestRun({ title }: { title: Title }) {
  const t = useTranslations('companion.bestRun.link');
  const [kept, keep] = usePreference(layoutOf(title));
  const [query, setQuery] = useSearchParams();
  const text = query.get(POSITION);
  const read = useMemo(() => (text === null ? undefined : parseLayout(title, text)), [title, text]);
  const linked = read && !('misfit' in read) && text !== formatLayout(kept) ? read : undefined;
  const layout = linked ?? kept;
  const leaveLink = () => setQuery({}, { replace: true });
  const own = (next: Layout) => {
    keep(next);
    if (text !== null) leaveLink();
  };
  const relink = (next: Layout) => setQuery({ [POSITION]: formatLayout(next) }, { replace: true });
  return (
    <div className={styles.page}>
      <Workbench
        title={title}
        layout={layout}
        onChange={linked ? relink : own}
        actions={<CopyLink path={`${BEST_RUN}/${title.id}`} name={POSITION} value={formatLayout(layout)} />}
      >
        {read && 'misfit' in read && (
          <Notice tone="danger">{t('misfit', { item: read.misfit.slice(0, MOST_QUOTED) })}</Notice>
        )}
        {linked && (
          <Notice
            tone="info"
            actions={
              <>
                <Button small onClick={() => own(linked)}>
                  {t('keep')}
                </Button>
                <Button small onClick={leaveLink}>
                  {t('leave')}
                </Button>
              </>
            }
          >
            {t('linked')}
          </Notice>
        )}
      </Workbench>
    </div>
  );
}
