import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Guide } from '../../../guide/room.ts';
import type { Point } from '../../../guide/text/shape.ts';
import { Page } from '../../app/Page.tsx';
import { Button } from '../../../ui/Button.tsx';
import { OfTitle } from '../OfTitle.tsx';
import { guidePath } from '../paths.ts';
import { Lines } from '../sections/Points.tsx';
import { Seatings } from '../sections/Tables.tsx';
import { Timeline } from '../sections/Timeline.tsx';
import { useLabels } from '../texts.ts';
import styles from './AidPage.module.css';
import { useArrival } from './arrival.ts';

const Part = ({ heading, children }: { heading: string; children: ReactNode }) => (
  <section>
    <h2>{heading}</h2>
    {children}
  </section>
);

const briefly = (points: readonly Point[]) =>
  points.map(([heading, text]) => (
    <p key={heading}>
      <strong>{heading}.</strong> {text}
    </p>
  ));

function Aid({ guide }: { guide: Guide }) {
  const labels = useLabels();
  const text = guide.text.page;
  const { title } = guide;
  const { id } = title;
  const { sections, loop, routesInBrief } = labels;
  useArrival(undefined);
  return (
    <Page title={`${id} · ${labels.aid}`}>
      <div className={styles.head}>
        <h1>
          <Link to={guidePath(id)}>{id}</Link> · {labels.aid}
        </h1>
        <Button look="primary" onClick={() => print()}>
          {labels.print}
        </Button>
      </div>
      <div className={styles.sheet}>
        <Part heading={loop.stock}>
          <Lines lines={text.loop.stock} />
        </Part>
        <Part heading={loop.operating}>
          <Lines lines={text.loop.operating} />
          <Lines lines={text.turn} ordered />
        </Part>
        <Part heading={sections.track}>
          <Lines lines={routesInBrief} />
        </Part>
        <Part heading={sections.market}>{briefly(text.market)}</Part>
        <Part heading={text.emergency.heading}>{briefly(text.emergency.steps)}</Part>
        <Part heading={sections.phases}>
          <Timeline title={title} />
          {briefly(title.phases.slice(1).map(({ name }) => [name, text.phases[name] ?? '']))}
        </Part>
        <Part heading={sections.limits}>
          <Seatings guide={guide} />
          {briefly(text.limits)}
        </Part>
        <Part heading={sections.ending}>
          <Lines lines={text.loop.end} />
        </Part>
      </div>
    </Page>
  );
}

export const AidPage = () => <OfTitle>{(guide) => <Aid guide={guide} />}</OfTitle>;
