import { useState } from 'react';
import { Link, useNavigate } from 'react-router';
import type { Season } from '../../../protocol/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { Card, Tag } from '../../../ui/Card.tsx';
import { freshId } from '../../chance.ts';
import { NameField } from '../account/NameField.tsx';
import { introduce, useMe } from '../account/session.ts';
import list from '../lobby/GameList.module.css';
import { call } from '../net/api.ts';
import { useAttempt } from '../net/attempt.tsx';
import { useReply } from '../net/reply.tsx';
import shared from '../online.module.css';
import { PAGES } from '../pages.ts';
import { Screen } from '../Screen.tsx';
import { usePeopleWords } from '../words.ts';
import { Scoring, SeasonName } from './fields.tsx';

export function Seasons() {
  const t = usePeopleWords();
  const me = useMe();
  const { reply, waiting } = useReply('', async () => (me ? (await call('seasons', {})).seasons : []));
  return (
    <Screen heading={t('seasons.heading')} about={t('seasons.about')}>
      <div className={shared.columns}>
        <Card heading={t('seasons.yours')}>
          {waiting}
          {reply?.length === 0 && <p className={shared.about}>{t('seasons.none')}</p>}
          <ul className={list.games}>
            {reply?.map(({ id, name, members, closed }) => (
              <li key={id}>
                <Link to={PAGES.season(id)}>
                  <span className={list.name}>
                    <strong>{name}</strong>
                  </span>
                  <span className={list.standing}>
                    {closed && <Tag>{t('seasons.closed')}</Tag>}
                    {t('seasons.members', { members })}
                  </span>
                </Link>
              </li>
            ))}
          </ul>
        </Card>
        <NewSeason />
      </div>
    </Screen>
  );
}

function NewSeason() {
  const t = usePeopleWords();
  const navigate = useNavigate();
  const me = useMe();
  const { submit, trouble } = useAttempt();
  const [id] = useState(freshId);
  const [own, setOwn] = useState('');
  const [name, setName] = useState('');
  const [scoring, setScoring] = useState<Season['scoring']>('place');
  async function begin() {
    if (!me) await introduce(own);
    const { season } = await call('createSeason', { body: { id, name, scoring } });
    await navigate(PAGES.season(season.id));
  }
  return (
    <Card heading={t('seasons.begin')}>
      <form className={shared.stack} onSubmit={submit(begin)}>
        {!me && <NameField value={own} onChange={setOwn} />}
        <SeasonName value={name} onChange={setName} />
        <Scoring value={scoring} onChange={setScoring} />
        <p className={shared.about}>{t('seasons.counts')}</p>
        {trouble}
        <div>
          <Button type="submit" look="primary">
            {t('seasons.begin')}
          </Button>
        </div>
      </form>
    </Card>
  );
}
