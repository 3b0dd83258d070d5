import { useState } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import type { Shelf as ShelfName } from '../../../protocol/index.ts';
import { LinkButton } from '../../../ui/Button.tsx';
import { Card } from '../../../ui/Card.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { Tabs } from '../../../ui/Tabs.tsx';
import { useMe } from '../account/session.ts';
import shared from '../online.module.css';
import { PAGES } from '../pages.ts';
import { Awaited, Screen } from '../Screen.tsx';
import { Silenced } from '../turn/Silenced.tsx';
import { useTurnSignals } from '../turn/useTurnSignals.ts';
import { usePeopleWords } from '../words.ts';
import { Filters, useFilter } from './Filters.tsx';
import { GameList } from './GameList.tsx';
import { useMyGames } from './my-games.ts';
import { Shelf } from './Shelf.tsx';

const MINE = ['mine', 'mine-finished'] as const;
const PUBLIC = ['open', 'running', 'finished'] as const;

export function Lobby() {
  const t = useTranslations('lobby');
  const me = useMe();
  const [own, setOwn] = useState<(typeof MINE)[number]>('mine');
  const [other, setOther] = useState<(typeof PUBLIC)[number]>('open');
  const say = usePeopleWords();
  const filter = useFilter();
  useTurnSignals();
  const label = (shelf: ShelfName) => t(`shelves.${shelf}`);
  const tabs = <Id extends ShelfName>(ids: readonly Id[]) => ids.map((id) => ({ id, label: label(id) }));
  const actions = (
    <>
      <LinkButton to={PAGES.account}>
        <Icon name="person" />
        {me ? me.name : t('signIn')}
      </LinkButton>
      <LinkButton to={PAGES.create} look="primary">
        <Icon name="plus" />
        {t('create.heading')}
      </LinkButton>
    </>
  );
  return (
    <Screen heading={t('heading')} about={t('about')} actions={actions}>
      <Silenced />
      <div className={shared.row}>
        {me && (
          <LinkButton to={PAGES.person(me.id)} small>
            {say('profile.mine')}
          </LinkButton>
        )}
        <LinkButton to={PAGES.ratings} small>
          {say('ratings.heading')}
        </LinkButton>
        <LinkButton to={PAGES.seasons} small>
          {say('seasons.heading')}
        </LinkButton>
      </div>
      <div className={shared.columns}>
        <Card heading={t('yours')}>
          {me === undefined && <Awaited />}
          {me === null && <p className={shared.about}>{t('none.mine')}</p>}
          {me && (
            <Tabs label={t('yours')} tabs={tabs(MINE)} selected={own} onSelect={setOwn}>
              {own === 'mine' ? <MyGames /> : <Shelf shelf={own} />}
            </Tabs>
          )}
          {me && !me.username && !me.hasPersonalLink && (
            <p className={shared.about}>
              {t.rich('onlyHere', { link: (words) => <Link to={PAGES.account}>{words}</Link> })}
            </p>
          )}
        </Card>
        <Card heading={t('public')}>
          <Filters />
          <Tabs label={t('public')} tabs={tabs(PUBLIC)} selected={other} onSelect={setOther}>
            <Shelf key={JSON.stringify([other, filter])} shelf={other} {...filter} />
          </Tabs>
        </Card>
      </div>
    </Screen>
  );
}

function MyGames() {
  const t = useTranslations('lobby');
  const games = useMyGames();
  if (!games) return <Awaited />;
  return games.length > 0 ? <GameList games={games} /> : <p className={shared.about}>{t('none.mine')}</p>;
}
