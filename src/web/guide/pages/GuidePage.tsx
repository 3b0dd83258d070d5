import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { must } from '../../../engine/index.ts';
import type { Guide } from '../../../guide/room.ts';
import { MarketView } from '../../market/index.ts';
import { FULL_GAMES } from '../../titles/listings.ts';
import { LinkButton } from '../../../ui/Button.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { OfTitle } from '../OfTitle.tsx';
import { aidPath, guidePath, LESSONS, referencePath, walkthroughPath } from '../paths.ts';
import { Corporations } from '../sections/Corporations.tsx';
import { Facts, Related, Sources } from '../sections/Credits.tsx';
import { Flows } from '../sections/Flows.tsx';
import { Loop } from '../sections/Loop.tsx';
import { NextGames } from '../sections/NextGames.tsx';
import { Phases } from '../sections/Phases.tsx';
import { Lines, Paragraph, Points } from '../sections/Points.tsx';
import { Privates } from '../sections/Privates.tsx';
import styles from '../sections/sections.module.css';
import { Seatings, Trains } from '../sections/Tables.tsx';
import { Timeline } from '../sections/Timeline.tsx';
import { Track } from '../sections/Track.tsx';
import { useGuides, useLabels, useSample } from '../texts.ts';
import { useArrival } from './arrival.ts';
import { Article, Lead, Section } from './Article.tsx';

interface Chapter {
  readonly id: string;
  readonly heading: string;
  readonly body: ReactNode;
}

/** A title without a walkthrough sends its reader to those of its family. */
function WalkthroughOffer({ guide }: { guide: Guide }) {
  const labels = useLabels();
  const { title, walkthrough } = guide;
  const relatives = FULL_GAMES.filter(({ family }) => family === title.family).map(({ id }) => id);
  const walked = useGuides(walkthrough ? [title.id] : relatives).filter((each) => each.walkthrough);
  return (
    <>
      <p>{walkthrough ? labels.walkthroughAbout(walkthrough.steps.length) : labels.relativeWalkthrough}</p>
      <p className={styles.buttons}>
        {walked.map(({ title: { id } }) => (
          <LinkButton key={id} look="primary" to={walkthroughPath(id)}>
            <Icon name="play" />
            {walkthrough ? labels.openWalkthrough : labels.index.walkthrough(id)}
          </LinkButton>
        ))}
        <LinkButton to={LESSONS}>{labels.lessons}</LinkButton>
      </p>
    </>
  );
}

function useChapters(guide: Guide): Chapter[] {
  const labels = useLabels();
  const { title } = guide;
  const text = guide.text.page;
  const { game, words } = useSample(title);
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
        <Flows flows={guide.flows} text={text} />
        <Paragraph>{text.moneyNote}</Paragraph>
      </>,
    ),
    chapter('track', <Track guide={guide} words={words} />),
    chapter(
      'phases',
      <>
        <Timeline title={title} />
        <Phases title={title} text={text} />
        <Points points={text.morals} look="cards" />
      </>,
    ),
    chapter('walkthrough', <WalkthroughOffer guide={guide} />),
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
        <Seatings guide={guide} />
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
        <Privates guide={guide} words={words} />
      </>,
    ),
    chapter(
      'corporations',
      <>
        <Paragraph>{text.corporations}</Paragraph>
        <Corporations guide={guide} game={game} words={words} />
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
    chapter(
      'related',
      <>
        <NextGames guide={guide} />
        <Related profile={guide} />
      </>,
    ),
  ];
}

function TitlePage({ guide, section }: { guide: Guide; section: string | undefined }) {
  const labels = useLabels();
  const { id } = guide.title;
  const chapters = useChapters(guide);
  useArrival(section);
  return (
    <Article
      heading={guide.fullName}
      contents={chapters.map((each) => ({
        to: guidePath(id, each.id),
        label: each.heading,
        current: each.id === section,
      }))}
      intro={
        <>
          <Lead>{guide.text.page.tagline}</Lead>
          <Facts profile={guide} />
          <p className={styles.buttons}>
            {guide.walkthrough && (
              <LinkButton to={walkthroughPath(id)}>
                <Icon name="play" />
                {labels.walkthrough}
              </LinkButton>
            )}
            <LinkButton to={referencePath(id)}>
              <Icon name="book" />
              {labels.reference}
            </LinkButton>
            <LinkButton to={aidPath(id)}>
              <Icon name="notes" />
              {labels.aid}
            </LinkButton>
          </p>
          <Sources profile={guide} />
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
  const { section } = useParams();
  return <OfTitle>{(guide) => <TitlePage guide={guide} section={section} />}</OfTitle>;
}
