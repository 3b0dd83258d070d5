import { useMemo } from 'react';
import { useTranslations } from 'use-intl';
import { operating, phaseOf, titleOf, type Game, type Run } from '../../../engine/index.ts';
import { IconButton } from '../../../ui/Button.tsx';
import { useModal } from '../../../ui/modal.ts';
import { usePreference } from '../../../ui/preference.ts';
import shared from '../companion.module.css';
import styles from './BestRun.module.css';
import { withTrains } from './edits.ts';
import { layoutOf } from './kept.ts';
import { Workbench } from './Workbench.tsx';

interface Props {
  readonly game: Game;
  readonly onRun: (run: Run) => void;
  readonly onClose: () => void;
}

/** The kept map over the whole screen, for the corporation that operates in a game which has no map of its own. */
export default function RunDialog({ game, onRun, onClose }: Props) {
  const t = useTranslations();
  const title = titleOf(game);
  const [kept, keep] = usePreference(layoutOf(title));
  const layout = useMemo(() => {
    const { id, trains } = operating(game);
    const names = trains.map(({ name }) => name);
    return withTrains({ ...kept, phase: phaseOf(game).name, corporation: id }, names);
  }, [game, kept]);
  const dialog = useModal();
  return (
    <dialog ref={dialog} className={styles.dialog} aria-label={t('home.tools.bestRun')} onClose={onClose}>
      <div className={shared.head} data-wide>
        <h1>{t('home.tools.bestRun')}</h1>
        <IconButton icon="close" label={t('common.close')} onClick={onClose} />
      </div>
      <Workbench title={title} layout={layout} onChange={keep} asker={{ game, onRun }} />
    </dialog>
  );
}
