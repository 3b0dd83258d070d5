import { useTranslations } from 'use-intl';
import { lessonsOf, type Guide } from '../../../guide/room.ts';
import { MapPicture } from '../../board/index.ts';
import { freshSeed } from '../../chance.ts';
import { nameOfBot, useStartGame } from '../../local/start.ts';
import { FIRST_TITLE, firstGameOptions } from '../../titles/listings.ts';
import { useTrainingWords } from '../../training/words.ts';
import { Button, LinkButton } from '../../../ui/Button.tsx';
import { setCoachOn } from '../coach-setting.ts';
import {
  aidPath,
  GLOSSARY,
  guidePath,
  lessonPath,
  LESSONS,
  MISTAKES,
  PUZZLES,
  referencePath,
  walkthroughPath,
} from '../paths.ts';
import { Facts } from '../sections/Credits.tsx';
import { NextGames } from '../sections/NextGames.tsx';
import sections from '../sections/sections.module.css';
import { useGuides, useLabels, useSample } from '../texts.ts';
import { useArrival } from './arrival.ts';
import { Article, Lead, Section } from './Article.tsx';
import styles from './Tiles.module.css';
import { Tally, Tile, Tiles } from './Tiles.tsx';

const RIVALS = [1, 2, 3];

function GameCard({ guide }: { guide: Guide }) {
  const labels = useLabels();
  const { id } = guide.title;
  const { game } = useSample(guide.title);
  return (
    <li className={styles.game}>
      <div className={styles.cover} aria-hidden>
        <MapPicture game={game} label={id} frame={guide.cover} />
      </div>
      <h3>{guide.fullName}</h3>
      {id === FIRST_TITLE.id && <p className={styles.start}>{labels.index.startHere}</p>}
      <p>{guide.text.page.tagline}</p>
      <Facts profile={guide} />
      <NextGames guide={guide} />
      <p className={sections.buttons}>
        <LinkButton look="primary" to={guidePath(id)} aria-label={`${labels.index.read}: ${id}`}>
          {labels.index.read}
        </LinkButton>
        <LinkButton to={referencePath(id)} aria-label={`${labels.reference}: ${id}`}>
          {labels.reference}
        </LinkButton>
        <LinkButton to={aidPath(id)} aria-label={`${labels.aid}: ${id}`}>
          {labels.aid}
        </LinkButton>
      </p>
    </li>
  );
}

export function IndexPage() {
  const t = useTranslations();
  const labels = useLabels();
  const { index } = labels;
  const training = useTrainingWords();
  const guides = useGuides();
  const ids = guides.map(({ title }) => title.id);
  const walked = guides.flatMap(({ title, walkthrough }) => (walkthrough ? title.id : []));
  const startGame = useStartGame();
  useArrival(undefined);

  function playWithCoach(title: string) {
    setCoachOn(true);
    const rivals = RIVALS.map((seat) => ({ name: nameOfBot(seat), bot: 'novice' as const }));
    startGame({ title, seed: freshSeed(), options: firstGameOptions(title) }, [
      { name: t('saving.quick.me'), bot: null },
      ...rivals,
    ]);
  }

  return (
    <Article heading={index.heading} back={null} intro={<Lead>{index.lead}</Lead>}>
      <Section id="games" heading={index.games}>
        <p>{index.gamesAbout}</p>
        <ul className={styles.games}>
          {guides.map((guide) => (
            <GameCard key={guide.title.id} guide={guide} />
          ))}
        </ul>
      </Section>
      <Section id="practice" heading={index.practice}>
        <Tiles>
          {walked.map((id) => (
            <Tile
              key={id}
              to={walkthroughPath(id)}
              icon="play"
              name={index.walkthrough(id)}
              about={index.walkthroughs}
            />
          ))}
          <Tile to={LESSONS} icon="hint" name={labels.lessons} about={index.lessons}>
            <Tally addresses={lessonsOf(guides).map(({ id }) => lessonPath(id))} />
          </Tile>
          <Tile to={PUZZLES} icon="map" name={labels.puzzles} about={index.puzzles} />
          <Tile to={MISTAKES} icon="person" name={training('own.heading')} about={training('own.tile')} />
        </Tiles>
      </Section>
      <Section id="first-game" heading={index.firstGame}>
        <p>{index.firstGameAbout}</p>
        <p className={sections.buttons}>
          {ids.map((id) => (
            <Button key={id} look={id === FIRST_TITLE.id ? 'primary' : 'plain'} onClick={() => playWithCoach(id)}>
              {index.playWithCoach(id)}
            </Button>
          ))}
        </p>
      </Section>
      <Section id="look-up" heading={index.lookUp}>
        <Tiles>
          <Tile to={GLOSSARY} icon="search" name={labels.glossary} about={index.glossary} />
          {ids.map((id) => (
            <Tile key={id} to={referencePath(id)} icon="book" name={labels.rules.of(id)} about={index.rules} />
          ))}
        </Tiles>
      </Section>
    </Article>
  );
}
