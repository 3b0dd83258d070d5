import { useState } from 'react';
import { useNavigate, useParams, useSearchParams } from 'react-router';
import { useFormatter } from 'use-intl';
import type { Season, SeasonStanding } from '../../../protocol/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { Card, Tag } from '../../../ui/Card.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { downloadFile } from '../../download.ts';
import { NameField } from '../account/NameField.tsx';
import { introduce, useMe } from '../account/session.ts';
import { ShareLink } from '../invite/ShareLink.tsx';
import { call } from '../net/api.ts';
import { useAttempt } from '../net/attempt.tsx';
import { useReply } from '../net/reply.tsx';
import { usePublicUrl } from '../net/server-info.ts';
import shared from '../online.module.css';
import { PAGES } from '../pages.ts';
import styles from '../results/Figures.module.css';
import { Figures, PersonLink } from '../results/Figures.tsx';
import { Screen } from '../Screen.tsx';
import { usePeopleWords } from '../words.ts';
import { SeasonSettings, type SeasonProps } from './SeasonSettings.tsx';

export function SeasonPage() {
  const t = usePeopleWords();
  const navigate = useNavigate();
  const { season: id = '' } = useParams();
  const invitation = useSearchParams()[0].get('invitation') ?? undefined;
  const { reply, waiting, replace } = useReply(`${id} ${invitation ?? ''}`, () =>
    call('season', { params: { id }, query: { invitation } }),
  );
  const joining = useAttempt();
  if (!reply) return <Screen heading={t('seasons.one')}>{waiting}</Screen>;
  const { season } = reply;
  const { name, members, organiser, standings, closed } = season;
  async function join(guest: string | undefined) {
    if (guest !== undefined) await introduce(guest);
    await call('joinSeason', { params: { id }, body: { invitation: invitation ?? '' } });
    await navigate(PAGES.season(id), { replace: true });
  }
  if (!standings) {
    return (
      <Screen heading={name} about={t('seasons.members', { members })} narrow>
        <Joining season={season} onJoin={(guest) => joining.run(() => join(guest))} />
        {joining.trouble}
      </Screen>
    );
  }
  return (
    <Screen heading={name} about={organiser && t('seasons.organiser', { name: organiser.name })}>
      <div className={shared.columns}>
        <Standings season={season} standings={standings} />
        <div className={shared.loose}>
          {!closed && <Invitation season={season} onChange={replace} />}
          <SeasonSettings season={season} onChange={replace} />
        </div>
      </div>
    </Screen>
  );
}

function Joining({ season, onJoin }: { season: Season; onJoin: (guest: string | undefined) => void }) {
  const t = usePeopleWords();
  const me = useMe();
  const [name, setName] = useState('');
  if (season.closed) return <Notice tone="info">{t('seasons.isOver')}</Notice>;
  return (
    <Card>
      <form
        className={shared.stack}
        onSubmit={(event) => {
          event.preventDefault();
          onJoin(me ? undefined : name);
        }}
      >
        <p>{t('seasons.counts')}</p>
        <p className={shared.about}>{t(`seasons.${season.scoring}Hint`)}</p>
        {!me && <NameField value={name} onChange={setName} />}
        <Button type="submit" look="primary">
          {t('seasons.join')}
        </Button>
      </form>
    </Card>
  );
}

function Standings({ season, standings }: { season: Season; standings: readonly SeasonStanding[] }) {
  const t = usePeopleWords();
  const format = useFormatter();
  const me = useMe();
  const { run, trouble } = useAttempt();
  async function save() {
    const csv = await call('exportSeason', { params: { id: season.id } });
    // Reading the reply has dropped the byte-order mark, which Excel needs.
    downloadFile(`${season.name}.csv`, new Blob(['\uFEFF', csv], { type: 'text/csv' }));
  }
  const figure = (value: number | null) => (value === null ? '–' : format.number(value, { maximumFractionDigits: 1 }));
  return (
    <Card heading={t('seasons.standings')} actions={season.closed && <Tag>{t('seasons.closed')}</Tag>}>
      <Figures
        headings={(['name', 'points', 'games', 'wins', 'meanPlace'] as const).map((key) => t(`columns.${key}`))}
        rows={standings.map(({ rank, person, points, games, wins, meanPlace }) => ({
          key: person.id,
          mine: person.id === me?.id,
          cells: [
            <span className={styles.named}>
              <Tag tone={rank === 1 && games > 0 ? 'brass' : 'plain'}>{rank}</Tag>
              <PersonLink person={person} />
            </span>,
            ...[points, games, wins, meanPlace].map(figure),
          ],
        }))}
      />
      <p className={shared.about}>
        {t(`seasons.${season.scoring}Hint`)} {t('seasons.counts')}
      </p>
      <div>
        <Button onClick={() => run(save)}>
          <Icon name="download" />
          {t('seasons.export')}
        </Button>
      </div>
      {trouble}
    </Card>
  );
}

function Invitation({ season: { id, invitation, organiser }, onChange }: SeasonProps) {
  const t = usePeopleWords();
  const me = useMe();
  const { run, trouble } = useAttempt();
  const url = usePublicUrl(`${PAGES.season(id)}?invitation=${invitation ?? ''}`);
  const renew = async () => onChange(await call('renewSeasonInvitation', { params: { id } }));
  return (
    <Card heading={t('seasons.invite')}>
      <ShareLink label={t('seasons.link')} url={url} />
      {organiser?.id === me?.id && (
        <div>
          <Button onClick={() => run(renew)}>{t('seasons.renew')}</Button>
        </div>
      )}
      {trouble}
    </Card>
  );
}
