import { useSearchParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { titleName } from '../../../i18n/listings.ts';
import { PACES, type QueryOf } from '../../../protocol/index.ts';
import { Select } from '../../../ui/Field.tsx';
import { FULL_GAMES, versionsOf } from '../../titles/listings.ts';
import shared from '../online.module.css';
import { usePeopleWords } from '../words.ts';

/** It is kept in the page's address, so that it survives a look at a game. A title brings its scenarios. */
export function useFilter(): QueryOf<'lobby'> {
  const [search] = useSearchParams();
  const titles = versionsOf(search.get('title') ?? '').map(({ id }) => id);
  return { title: titles.join(',') || undefined, pace: PACES.find((pace) => pace === search.get('pace')) };
}

export function Filters() {
  const t = usePeopleWords();
  const say = useTranslations();
  const [search, setSearch] = useSearchParams();
  const wiring = (name: string) => ({
    hideLabel: true,
    value: search.get(name) ?? '',
    onChange(value: string) {
      const pairs = Object.entries({ ...Object.fromEntries(search), [name]: value });
      setSearch(
        pairs.filter(([, each]) => each !== ''),
        { replace: true },
      );
    },
  });
  const titles = FULL_GAMES.map(({ id }) => ({ value: id, label: titleName(say, id) }));
  const paces = PACES.map((pace) => ({ value: pace, label: say(`lobby.paces.${pace}`) }));
  return (
    <div className={shared.pair}>
      <Select
        label={t('columns.title')}
        options={[{ value: '', label: t('table.anyTitle') }, ...titles]}
        {...wiring('title')}
      />
      <Select
        label={t('table.pace')}
        options={[{ value: '', label: t('table.anyPace') }, ...paces]}
        {...wiring('pace')}
      />
    </div>
  );
}
