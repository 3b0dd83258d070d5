import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import type { Profile } from '../../../guide/room.ts';
import { geekSearch, webSearch } from '../../../guide/searches.ts';
import { titleAbout, titleName } from '../../../i18n/listings.ts';
import { LinkButton } from '../../../ui/Button.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { FULL_GAMES } from '../../titles/listings.ts';
import { GLOSSARY, guidePath } from '../paths.ts';
import { useFormats, useLabels } from '../texts.ts';
import styles from './sections.module.css';

export function Facts({ profile: { designers, hours, title } }: { profile: Profile }) {
  const labels = useLabels();
  const { both } = useFormats();
  const counts = title.seatings.map(({ players }) => players);
  const facts = [
    [labels.designers, both(designers)],
    [labels.players, labels.range(Math.min(...counts), Math.max(...counts))],
    [labels.time, labels.hours(...hours)],
  ];
  return (
    <dl className={styles.facts}>
      {facts.map(([name, fact]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{fact}</dd>
        </div>
      ))}
    </dl>
  );
}

function Elsewhere({ links }: { links: readonly (readonly [label: string, address: string])[] }) {
  return (
    <ul className={styles.links}>
      {links.map(([label, address]) => (
        <li key={label}>
          <a href={address} target="_blank" rel="noreferrer">
            {label}
          </a>
        </li>
      ))}
    </ul>
  );
}

export function Sources({ profile: { fullName, publisher, rulebook } }: { profile: Profile }) {
  const labels = useLabels();
  return (
    <Elsewhere
      links={[
        [labels.rulebook, rulebook],
        [labels.searchAt('BoardGameGeek'), geekSearch(fullName)],
        [labels.searchAt('Ludoya'), webSearch(`Ludoya ${fullName}`)],
        [labels.publisher(publisher), webSearch(`${publisher} ${fullName}`)],
      ]}
    />
  );
}

export function Related({ profile: { title, scenarios, byDesigner, relatives } }: { profile: Profile }) {
  const t = useTranslations();
  const labels = useLabels();
  const searches = (games: readonly string[]) => <Elsewhere links={games.map((game) => [game, geekSearch(game)])} />;
  return (
    <>
      <ul className={styles.cards}>
        <li>
          <h3>{labels.alsoHere}</h3>
          {FULL_GAMES.filter(({ id }) => id !== title.id).map(({ id }) => (
            <p key={id}>
              <Link to={guidePath(id)}>{titleName(t, id)}</Link>
            </p>
          ))}
          {scenarios.map(({ id }) => (
            <p key={id}>
              <strong>{titleName(t, id)}</strong> · {titleAbout(t, id)}
            </p>
          ))}
        </li>
        <li>
          <h3>{labels.byDesigner(byDesigner.designer)}</h3>
          {searches(byDesigner.games)}
          <h3>{labels.family}</h3>
          {searches(relatives)}
        </li>
      </ul>
      <p>{labels.lostForWords}</p>
      <p>
        <LinkButton to={GLOSSARY}>
          <Icon name="search" />
          {labels.glossary}
        </LinkButton>
      </p>
    </>
  );
}
