import { puzzlesOf } from '../../../guide/room.ts';
import { puzzlePath } from '../paths.ts';
import { useGuides, useLabels } from '../texts.ts';
import { useArrival } from './arrival.ts';
import { Article, Lead, Section } from './Article.tsx';
import { Tally, Tile, Tiles } from './Tiles.tsx';

export function PuzzlesPage() {
  const { puzzles, puzzle } = useLabels();
  const guides = useGuides();
  const all = puzzlesOf(guides);
  useArrival(undefined);
  return (
    <Article
      heading={puzzles}
      intro={
        <>
          <Lead>{puzzle.lead}</Lead>
          <Tally addresses={all.map(({ number }) => puzzlePath(number))} />
        </>
      }
    >
      {[...new Set(all.map(({ guide }) => guide.title))].map((title) => (
        <Section key={title.id} id={title.id} heading={title.id}>
          <Tiles>
            {all.map(
              ({ guide, number, puzzle: { corporation, trains, phase } }) =>
                guide.title === title && (
                  <Tile
                    key={number}
                    to={puzzlePath(number)}
                    name={puzzle.name(number)}
                    about={puzzle.about(corporation, trains.join(' + '), phase)}
                  />
                ),
            )}
          </Tiles>
        </Section>
      ))}
    </Article>
  );
}
