import { useMemo, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { must, newGame } from '../../../engine/index.ts';
import { isGuided, PROFILES, type Guided, type Profile } from '../../../guide/titles.ts';
import { WALKTHROUGHS } from '../../../guide/walkthroughs/index.ts';
import { wordsFor } from '../../../i18n/words.ts';
import { Catalogue } from '../../app/Catalogue.tsx';
import { useLanguage } from '../../app/language.ts';
import { NoPage } from '../../app/DeadEnds.tsx';
import { MarketView } from '../../market/index.ts';
import { LinkButton } from '../../../ui/Button.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { aidPath, guidePath, LESSONS, referencePath, walkthroughPath } from '../paths.ts';
import { Corporations } from '../sections/Corporations.tsx';
import { Facts, Related, Sources } from '../sections/Credits.tsx';
import { Flows } from '../sections/Flows.tsx';
import { Loop } from '../sections/Loop.tsx';
import { Phases } from '../sections/Phases.tsx';
import { Lines, Paragraph, Points } from '../sections/Points.tsx';
import { Privates } from '../sections/Privates.tsx';
import styles from '../sections/sections.module.css';
import { Seatings, Trains } from '../sections/Tables.tsx';
import { Timeline } from '../sections/Timeline.tsx';
import { Track } from '../sections/Track.tsx';
import { useLabels, useText } from '../texts.ts';
import { useArrival } from './arrival.ts';
import { Article, Lead, Section } from './Article.tsx';

interface Chapter {
  readonly id: string;
  readonly heading: string;
  readonly body: ReactNode;
}

function useChapters(id: Guided): Chapter[] {
  const language = useLanguage();
  const labels = useLabels();
  const text = useText('guides')[id];
  const profile: Profile = PROFILES[id];
  const { title } = profile;
  const game = useMemo(() => newGame({ title: id, players: ['1', '2', '3', '4'] }), [id]);
  const words = wordsFor(game, language);
  const chapter = (key: keyof typeof labels.sections, body: ReactNode) => ({
    id: key,
    heading: labels.sections[key],
    body,
  });
  return [
    chapter(
      'how-it-works',
      <>
        <Paragraph>{text.lead}</Paragraph>
        <Loop title={title} text={text} />
      </>,
    ),
    chapter(
      'elements',
      <ul className={styles.cards}>
        {text.elements.map(([name, ...lines]) => (
          <li key={name}>
            <h3>{name}</h3>
            <Lines lines={lines} />
          </li>
        ))}
      </ul>,
    ),
    chapter(
      'money',
      <>
        <Flows flows={profile.flows} text={text} />
        <Paragraph>{text.moneyNote}</Paragraph>
      </>,
    ),
    chapter('track', <Track id={id} />),
    chapter(
      'phases',
      <>
        <Timeline title={title} />
        <Phases title={title} text={text} />
        <Points points={text.morals} look="cards" />
      </>,
    ),
    chapter(
      'walkthrough',
      <>
        <p>{labels.walkthroughAbout(WALKTHROUGHS[id].steps.length)}</p>
        <p className={styles.buttons}>
          <LinkButton look="primary" to={walkthroughPath(id)}>
            <Icon name="play" />
            {labels.openWalkthrough}
          </LinkButton>
          <LinkButton to={LESSONS}>{labels.lessons}</LinkButton>
        </p>
      </>,
    ),
    chapter(
      'market',
      <>
        <MarketView game={game} />
        <Points points={text.market} />
      </>,
    ),
    chapter('capital', <Points points={text.capital} />),
    chapter(
      'limits',
      <>
        <Seatings title={title} />
        <p>{labels.bankIs(words.money(title.bank))}</p>
        <Points points={text.limits} />
      </>,
    ),
    chapter('ending', <Points points={text.endings} />),
    chapter(
      'trains',
      <>
        <Trains title={title} notes={text.trains} />
        {title.specialTrains.length > 0 && <p>{labels.specialTrains}:</p>}
        {title.specialTrains.length > 0 && (
          <Points points={title.specialTrains.map(({ name }) => [name, must(text.trains[name])])} look="cards" />
        )}
      </>,
    ),
    chapter(
      'privates',
      <>
        <Paragraph>{text.privates}</Paragraph>
        <Privates game={game} words={words} />
      </>,
    ),
    chapter(
      'corporations',
      <>
        <Paragraph>{text.corporations}</Paragraph>
        <Corporations game={game} words={words} />
      </>,
    ),
    chapter('mechanics', <Points points={text.mechanics} />),
    {
      id: 'emergency',
      heading: text.emergency.heading,
      body: (
        <>
          <Paragraph>{text.emergency.lead}</Paragraph>
          <Points points={text.emergency.steps} look="steps" />
        </>
      ),
    },
    ...Object.entries(text.comparisons).map(([key, { heading, points }]) => ({
      id: key,
      heading,
      body: <Points points={points} />,
    })),
    chapter('related', <Related profile={profile} />),
  ];
}

function Guide({ id, section }: { id: Guided; section: string | undefined }) {
  const labels = useLabels();
  const { tagline } = useText('guides')[id];
  const chapters = useChapters(id);
  const profile = PROFILES[id];
  useArrival(section);
  return (
    <Article
      heading={profile.fullName}
      contents={chapters.map((each) => ({
        to: guidePath(id, each.id),
        label: each.heading,
        current: each.id === section,
      }))}
      intro={
        <>
          <Lead>{tagline}</Lead>
          <Facts profile={profile} />
          <p className={styles.buttons}>
            <LinkButton to={walkthroughPath(id)}>
              <Icon name="play" />
              {labels.walkthrough}
            </LinkButton>
            <LinkButton to={referencePath(id)}>
              <Icon name="book" />
              {labels.reference}
            </LinkButton>
            <LinkButton to={aidPath(id)}>
              <Icon name="notes" />
              {labels.aid}
            </LinkButton>
          </p>
          <Sources profile={profile} />
        </>
      }
    >
      {chapters.map((each) => (
        <Section key={each.id} id={each.id} heading={each.heading} to={guidePath(id, each.id)}>
          {each.body}
        </Section>
      ))}
    </Article>
  );
}

export function GuidePage() {
  const { title, section } = useParams();
  return isGuided(title) ? (
    <Catalogue title={PROFILES[title].title}>
      <Guide key={title} id={title} section={section} />
    </Catalogue>
  ) : (
    <NoPage />
  );
}
