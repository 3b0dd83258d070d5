import { useMemo } from 'react';
import { useTranslations } from 'use-intl';
import { newGame } from '../../../engine/index.ts';
import { LESSON_IDS } from '../../../guide/lessons/index.ts';
import { PUZZLES as ALL_PUZZLES } from '../../../guide/puzzles/index.ts';
import { GUIDED, PROFILES, type Guided } from '../../../guide/titles.ts';
import { MapPicture } from '../../board/index.ts';
import { freshSeed } from '../../chance.ts';
import { nameOfBot, useStartGame } from '../../local/start.ts';
import { Button, LinkButton } from '../../../ui/Button.tsx';
import { setCoachOn } from '../coach-setting.ts';
import {
  aidPath,
  GLOSSARY,
  guidePath,
  lessonPath,
  LESSONS,
  puzzlePath,
  PUZZLES,
  referencePath,
  walkthroughPath,
} from '../paths.ts';
import { Facts } from '../sections/Credits.tsx';
import sections from '../sections/sections.module.css';
import { useLabels, useText } from '../texts.ts';
import { useArrival } from './arrival.ts';
import { Article, Lead, Section } from './Article.tsx';
import styles from './Tiles.module.css';
import { Tally, Tile, Tiles } from './Tiles.tsx';

/** The corner of each map that stands for it. */
const COVERS: Record<Guided, string[]> = { '1830': ['F10', 'F24'], '1822CA': ['AA15', 'AK11'] };
const RIVALS = [1, 2, 3];

function GameCard({ id }: { id: Guided }) {
  const labels = useLabels();
  const { tagline } = useText('guides')[id];
  const game = useMemo(() => newGame({ title: id, players: ['1', '2'] }), [id]);
  return (
    <li className={styles.game}>
      <div className={styles.cover} aria-hidden>
        <MapPicture game={game} label={id} frame={COVERS[id]} />
      </div>
      <h3>{PROFILES[id].fullName}</h3>
      <p>{tagline}</p>
      <Facts profile={PROFILES[id]} />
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
  const startGame = useStartGame();
  useArrival(undefined);

  function playWithCoach(title: Guided) {
    setCoachOn(true);
    const rivals = RIVALS.map((seat) => ({ name: nameOfBot(seat), bot: 'novice' as const }));
    startGame({ title, seed: freshSeed() }, [{ name: t('saving.quick.me'), bot: null }, ...rivals]);
  }

  return (
    <Article heading={index.heading} back={null} intro={<Lead>{index.lead}</Lead>}>
      <Section id="games" heading={index.games}>
        <ul className={styles.games}>
          {GUIDED.map((id) => (
            <GameCard key={id} id={id} />
          ))}
        </ul>
      </Section>
      <Section id="practice" heading={index.practice}>
        <Tiles>
          {GUIDED.map((id) => (
            <Tile
              key={id}
              to={walkthroughPath(id)}
              icon="play"
              name={index.walkthrough(id)}
              about={index.walkthroughs}
            />
          ))}
          <Tile to={LESSONS} icon="hint" name={labels.lessons} about={index.lessons}>
            <Tally addresses={LESSON_IDS.map(lessonPath)} />
          </Tile>
          <Tile to={PUZZLES} icon="map" name={labels.puzzles} about={index.puzzles}>
            <Tally addresses={ALL_PUZZLES.map((_, place) => puzzlePath(place + 1))} />
          </Tile>
        </Tiles>
      </Section>
      <Section id="first-game" heading={index.firstGame}>
        <p>{index.firstGameAbout}</p>
        <p className={sections.buttons}>
          {GUIDED.map((id) => (
            <Button key={id} onClick={() => playWithCoach(id)}>
              {index.playWithCoach(id)}
            </Button>
          ))}
        </p>
      </Section>
      <Section id="look-up" heading={index.lookUp}>
        <Tiles>
          <Tile to={GLOSSARY} icon="search" name={labels.glossary} about={index.glossary} />
          {GUIDED.map((id) => (
            <Tile key={id} to={referencePath(id)} icon="book" name={labels.rules.of(id)} about={index.rules} />
          ))}
        </Tiles>
      </Section>
    </Article>
  );
}
