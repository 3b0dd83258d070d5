import { Link, useParams } from 'react-router';
import { useFormatter, useTranslations } from 'use-intl';
import { CLUB_RATING } from '../../../bots/rating.ts';
import { titleName } from '../../../i18n/listings.ts';
import { links, type Profile as Facts } from '../../../protocol/index.ts';
import { Card, Tag } from '../../../ui/Card.tsx';
import { useMe } from '../account/session.ts';
import { call } from '../net/api.ts';
import { useReply } from '../net/reply.tsx';
import shared from '../online.module.css';
import { Screen } from '../Screen.tsx';
import { useDurations } from '../time.ts';
import { usePeopleWords } from '../words.ts';
import styles from './Figures.module.css';
import { Figures, PersonLink, ratingText } from './Figures.tsx';
import { Showing } from './Showing.tsx';

type Part<Name extends keyof Facts> = Record<Name, NonNullable<Facts[Name]>>;

const hasAny = <Row,>(rows: Row[] | null): rows is Row[] => rows !== null && rows.length > 0;

export function Profile() {
  const t = usePeopleWords();
  const { person: id = '' } = useParams();
  const me = useMe();
  const { reply, waiting } = useReply(id, () => call('person', { params: { id } }));
  if (!reply) return <Screen heading={t('profile.heading')}>{waiting}</Screen>;
  const { name, titles, games, headToHead, turnTimes, ratings } = reply;
  const parts = [titles, headToHead, turnTimes, ratings];
  const isHidden = parts.every((part) => part === null);
  const isOwn = me?.id === id;
  return (
    <Screen heading={name} about={isOwn ? t('profile.own') : titles && t('profile.others')}>
      <div className={shared.columns}>
        <div className={shared.loose}>
          {!parts.some((part) => part?.length) && <Card>{t(isHidden ? 'profile.hidden' : 'profile.none')}</Card>}
          {hasAny(ratings) && <Ratings ratings={ratings} />}
          {hasAny(titles) && <Titles titles={titles} />}
          {hasAny(games) && <Games games={games} />}
        </div>
        <div className={shared.loose}>
          {hasAny(headToHead) && <HeadToHead headToHead={headToHead} />}
          {hasAny(turnTimes) && <TurnTimes turnTimes={turnTimes} />}
          {isOwn && (
            <Card heading={t('showing.heading')}>
              {(['games', 'headToHead', 'turnTime', 'ratings'] as const).map((part) => (
                <Showing key={part} me={me} part={part} />
              ))}
            </Card>
          )}
        </div>
      </div>
    </Screen>
  );
}

function Ratings({ ratings }: Part<'ratings'>) {
  const t = usePeopleWords();
  const say = useTranslations();
  const rows = ratings.map(({ title, history, ...rating }) => {
    const name = titleName(say, title);
    const label = t('profile.history', {
      title: name,
      first: String(CLUB_RATING),
      last: String(rating.rating),
      games: history?.length ?? 0,
    });
    const figure = (
      <span className={styles.named}>
        <History ratings={history && [CLUB_RATING, ...history]} label={label} />
        {ratingText(rating)}
      </span>
    );
    return { key: title, cells: [name, history ? figure : ratingText(rating)] };
  });
  return (
    <Card heading={t('ratings.heading')}>
      <Figures headings={[t('columns.title'), t('columns.rating')]} rows={rows} />
      {ratings.some(({ provisional }) => provisional) && <p className={shared.about}>{t('ratings.provisional')}</p>}
    </Card>
  );
}

function History({ ratings, label }: { ratings: readonly number[] | null; label: string }) {
  if (!ratings) return null;
  const [top, bottom] = [Math.max(...ratings) + 1, Math.min(...ratings) - 1];
  const box = `0 ${-top} ${ratings.length - 1} ${top - bottom}`;
  return (
    <svg className={styles.history} role="img" aria-label={label} viewBox={box} preserveAspectRatio="none">
      <title>{label}</title>
      <polyline vectorEffect="non-scaling-stroke" points={ratings.map((each, game) => `${game},${-each}`).join(' ')} />
    </svg>
  );
}

function Titles({ titles }: Part<'titles'>) {
  const t = usePeopleWords();
  const say = useTranslations();
  const tags = (places: readonly number[]) => (
    <span className={styles.places}>
      {places.map(
        (count, index) =>
          count > 0 && (
            <Tag key={index} tone={index === 0 ? 'brass' : 'plain'}>
              {t('profile.times', { place: t('profile.place', { place: index + 1 }), count })}
            </Tag>
          ),
      )}
    </span>
  );
  return (
    <Card heading={t('profile.titles')}>
      <Figures
        headings={[t('columns.title'), t('columns.games'), t('columns.wins'), t('columns.places')]}
        rows={titles.map(({ title, games, wins, places }) => ({
          key: title,
          cells: [titleName(say, title), games, wins, tags(places)],
        }))}
      />
    </Card>
  );
}

function Games({ games }: Part<'games'>) {
  const t = usePeopleWords();
  const say = useTranslations();
  const format = useFormatter();
  return (
    <Card heading={t('profile.games')}>
      <Figures
        headings={[t('columns.game'), t('columns.place'), t('columns.finished')]}
        rows={games.map(({ id, title, name, place, players, finishedAt }) => ({
          key: id,
          cells: [
            <Link to={links.game(id)}>{[titleName(say, title), name || []].flat().join(': ')}</Link>,
            t('profile.placeOf', { place: t('profile.place', { place }), players }),
            format.dateTime(finishedAt, { dateStyle: 'medium' }),
          ],
        }))}
      />
    </Card>
  );
}

function HeadToHead({ headToHead }: Part<'headToHead'>) {
  const t = usePeopleWords();
  return (
    <Card heading={t('profile.headToHead')}>
      <Figures
        headings={[t('columns.opponent'), t('columns.ahead'), t('columns.level'), t('columns.behind')]}
        rows={headToHead.map(({ opponent, ahead, level, behind }) => ({
          key: opponent.id,
          cells: [<PersonLink person={opponent} />, ahead, level, behind],
        }))}
      />
    </Card>
  );
}

function TurnTimes({ turnTimes }: Part<'turnTimes'>) {
  const t = usePeopleWords();
  const say = useTranslations('lobby');
  const { face } = useDurations();
  return (
    <Card heading={t('profile.turnTime')}>
      <Figures
        headings={[t('table.pace'), t('columns.time')]}
        rows={turnTimes.map(({ pace, ms }) => ({ key: pace, cells: [say(`paces.${pace}`), face(ms)] }))}
      />
    </Card>
  );
}
