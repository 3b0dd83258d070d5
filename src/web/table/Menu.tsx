import { useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { titleOf } from '../../engine/index.ts';
import { en } from '../../i18n/en/index.ts';
import { hasMessage } from '../../i18n/messages.ts';
import { titleName } from '../../i18n/words.ts';
import type { GameSource } from '../../play/index.ts';
import { download } from '../download.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { ofType } from './choices.ts';
import { useDesk, useGame } from './context.ts';
import styles from './Header.module.css';

/** How the game was set up, and what can be done with it as a whole. */
export function Menu({ source, onClose }: { source: GameSource; onClose: () => void }) {
  const t = useTranslations();
  const navigate = useNavigate();
  const game = useGame();
  const { decision, choose } = useDesk();
  const { title, seed, options, followSite } = game.setup;
  const [ending] = ofType(decision?.choices ?? [], 'end-game');
  const closing = (work: () => void) => () => {
    onClose();
    work();
  };
  return (
    <Dialog heading={titleName(t, title)} dismiss={t('common.close')} onDismiss={onClose}>
      <ul className={styles.about}>
        {titleOf(game).shuffled && <li>{t('table.seed', { seed: String(seed) })}</li>}
        {Object.keys(options).map(
          (id) => options[id] && <li key={id}>{hasMessage(en.options, id) ? t(`options.${id}.name`) : id}</li>,
        )}
        {followSite && <li>{t('table.followsSite')}</li>}
      </ul>
      <div className={styles.menu}>
        <Button onClick={closing(() => download(source.toSave()))}>{t('common.download')}</Button>
        {ending && <Button onClick={closing(() => choose(ending, {}))}>{t('table.endGame')}</Button>}
        <Button onClick={closing(() => void navigate('/'))}>{t('common.allGames')}</Button>
      </div>
    </Dialog>
  );
}
