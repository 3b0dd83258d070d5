import { lessonsOf } from '../../../guide/room.ts';
import { LinkButton } from '../../../ui/Button.tsx';
import { lessonPath } from '../paths.ts';
import { Paragraph } from '../sections/Points.tsx';
import sections from '../sections/sections.module.css';
import { Timeline } from '../sections/Timeline.tsx';
import { useGuides, useLabels } from '../texts.ts';
import { useArrival } from './arrival.ts';
import { Article, Lead, Section } from './Article.tsx';
import { Tally, Tile, Tiles } from './Tiles.tsx';

export function LessonsPage() {
  const labels = useLabels();
  const { practice } = labels;
  const guides = useGuides();
  const lessons = lessonsOf(guides);
  const central = lessons.find(({ id, guide }) => id === guide.centralLesson);
  useArrival(undefined);
  return (
    <Article
      heading={labels.lessons}
      intro={
        <>
          <Lead>{practice.lead}</Lead>
          <Tally addresses={lessons.map(({ id }) => lessonPath(id))} />
        </>
      }
    >
      {central && (
        <Section id="central" heading={practice.central}>
          <div className={sections.beside}>
            <div className={sections.points}>
              <Paragraph>{practice.rush}</Paragraph>
              <p className={sections.buttons}>
                <LinkButton look="primary" to={lessonPath(central.id)}>
                  {central.text.name}
                </LinkButton>
              </p>
            </div>
            <Timeline title={central.guide.title} />
          </div>
        </Section>
      )}
      {[...new Set(lessons.map(({ guide }) => guide))].map((guide) => (
        <Section key={guide.title.id} id={guide.title.id} heading={practice.of(guide.title.id)}>
          <Tiles>
            {lessons.map(
              (each, place) =>
                each.guide === guide && (
                  <Tile
                    key={each.id}
                    to={lessonPath(each.id)}
                    name={`${String(place + 1)}. ${each.text.name}`}
                    about={each.text.goal}
                    flag={each === central ? practice.central : undefined}
                  />
                ),
            )}
          </Tiles>
        </Section>
      ))}
    </Article>
  );
}
