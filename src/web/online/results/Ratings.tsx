import { useSearchParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { titleName } from '../../../i18n/listings.ts';
import type { Ladder } from '../../../protocol/index.ts';
import { Card, Tag } from '../../../ui/Card.tsx';
import { Select } from '../../../ui/Field.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { findListing, FIRST_TITLE, LISTINGS } from '../../titles/listings.ts';
import { useMe } from '../account/session.ts';
import { call } from '../net/api.ts';
import { useReply } from '../net/reply.tsx';
import shared from '../online.module.css';
import { Screen } from '../Screen.tsx';
import { usePeopleWords } from '../words.ts';
import styles from './Figures.module.css';
import { Figures, PersonLink, ratingText } from './Figures.tsx';
import { Showing } from './Showing.tsx';

/** A title in which I am rated, or else one in which anybody is. */
const likeliest = (ladders: readonly Ladder[], me: string | undefined): string | undefined =>
  (ladders.find(({ people }) => people.some(({ id }) => id === me)) ?? ladders.find(({ people }) => people.length > 0))
    ?.title;

export function Ratings() {
  const t = usePeopleWords();
  const say = useTranslations();
  const me = useMe();
  const [search, setSearch] = useSearchParams();
  const { reply, waiting } = useReply('', () => call('ratings', {}));
  const ladders = reply?.titles ?? [];
  const { id: title } = findListing(search.get('title') ?? likeliest(ladders, me?.id) ?? '') ?? FIRST_TITLE;
  const ladder = ladders.find((each) => each.title === title);
  return (
    <Screen heading={t('ratings.heading')} about={t('ratings.about')} narrow>
      <Card>
        <Select
          label={t('columns.title')}
          value={title}
          options={LISTINGS.map(({ id }) => ({ value: id, label: titleName(say, id) }))}
          onChange={(chosen) => setSearch({ title: chosen }, { replace: true })}
        />
        {waiting}
        {ladder && <Rungs ladder={ladder} />}
      </Card>
      {me && (
        <Card>
          <Showing me={me} part="ratings" label={t('ratings.listMe')} />
        </Card>
      )}
    </Screen>
  );
}

function Rungs({ ladder: { people, bots } }: { ladder: Ladder }) {
  const t = usePeopleWords();
  const say = useTranslations('seats.playedBy');
  const me = useMe();
  const rungs = [
    ...people.map((person) => ({
      ...{ key: person.id, rating: person.rating, mine: person.id === me?.id },
      cells: [
        <span className={styles.named}>
          <PersonLink person={person} />
          {person.id === me?.id && <Tag tone="accent">{t('ratings.you')}</Tag>}
        </span>,
        ratingText(person),
      ],
    })),
    ...bots.map(({ level, rating }) => ({
      ...{ key: level, rating },
      cells: [
        <span className={styles.named}>
          <Icon name="bot" />
          {say(level)}
        </span>,
        String(rating),
      ],
    })),
  ];
  return (
    <>
      <Figures headings={[t('columns.name'), t('columns.rating')]} rows={rungs.sort((a, b) => b.rating - a.rating)} />
      {people.length === 0 && <p className={shared.about}>{t('ratings.nobody')}</p>}
      {people.some(({ provisional }) => provisional) && <p className={shared.about}>{t('ratings.provisional')}</p>}
    </>
  );
}
