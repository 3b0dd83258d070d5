import { useTranslations } from 'use-intl';
import { seatingOf, titleOf } from '../../../engine/index.ts';
import { optionWords } from '../../../i18n/listings.ts';
import { Card, Tag } from '../../../ui/Card.tsx';
import { useGame, useWords } from '../context.ts';
import { tableRoomOf } from '../../titles/room.ts';
import styles from './Cards.module.css';
import { Fact, Facts } from './Facts.tsx';

/** How the game was set up. */
export function Options() {
  const t = useTranslations();
  const { money } = useWords();
  const game = useGame();
  const { options, seed, followSite } = game.setup;
  const title = titleOf(game);
  const { players, cash, certificateLimit } = seatingOf(game);
  const { SetupFacts } = tableRoomOf(game);
  return (
    <Card heading={t('lookup.options.heading')}>
      <Facts>
        <Fact label={t('cards.players')}>{players}</Fact>
        <Fact label={t('lookup.options.cash')}>{money(cash)}</Fact>
        <Fact label={t('lookup.options.limit')}>{certificateLimit}</Fact>
        {SetupFacts && <SetupFacts />}
        {title.shuffled && <Fact label={t('lookup.options.seed')}>{String(seed)}</Fact>}
      </Facts>
      <ul className={styles.options}>
        {Object.keys(options).map((id) => (
          <li key={id}>
            <Tag tone={options[id] ? 'accent' : 'plain'}>
              {t(options[id] ? 'lookup.options.on' : 'lookup.options.off')}
            </Tag>
            <span>
              <strong>{optionWords(t, title.id, id).name}</strong>
              {optionWords(t, title.id, id).about}
            </span>
          </li>
        ))}
      </ul>
      {followSite && <p>{t('table.followsSite')}</p>}
    </Card>
  );
}
