import { LESSON_IDS, LESSONS } from '../../../guide/lessons/index.ts';
import { GUIDED, PROFILES } from '../../../guide/titles.ts';
import { LinkButton } from '../../../ui/Button.tsx';
import { lessonPath } from '../paths.ts';
import { Paragraph } from '../sections/Points.tsx';
import sections from '../sections/sections.module.css';
import { Timeline } from '../sections/Timeline.tsx';
import { useLabels, useText } from '../texts.ts';
import { useArrival } from './arrival.ts';
import { Article, Lead, Section } from './Article.tsx';
import { Tally, Tile, Tiles } from './Tiles.tsx';

const CENTRAL = 'train-rush';

export function LessonsPage() {
  const labels = useLabels();
  const { practice } = labels;
  const texts = useText('lessons');
  useArrival(undefined);
  return (
    <Article
      heading={labels.lessons}
      intro={
        <>
          <Lead>{practice.lead}</Lead>
          <Tally addresses={LESSON_IDS.map(lessonPath)} />
        </>
      }
    >
      <Section id="central" heading={practice.central}>
        <div className={sections.beside}>
          <div className={sections.points}>
            <Paragraph>{practice.rush}</Paragraph>
            <p className={sections.buttons}>
              <LinkButton look="primary" to={lessonPath(CENTRAL)}>
                {texts[CENTRAL].name}
              </LinkButton>
            </p>
          </div>
          <Timeline title={PROFILES['1830'].title} />
        </div>
      </Section>
      {GUIDED.map((title) => (
        <Section key={title} id={title} heading={practice.of(title)}>
          <Tiles>
            {LESSON_IDS.map(
              (id, place) =>
                LESSONS[id].request.title === title && (
                  <Tile
                    key={id}
                    to={lessonPath(id)}
                    name={`${String(place + 1)}. ${texts[id].name}`}
                    about={texts[id].goal}
                    flag={id === CENTRAL ? practice.central : undefined}
                  />
                ),
            )}
          </Tiles>
        </Section>
      ))}
    </Article>
  );
}
