import { PUZZLES } from '../../../guide/puzzles/index.ts';
import { GUIDED } from '../../../guide/titles.ts';
import { puzzlePath } from '../paths.ts';
import { useLabels } from '../texts.ts';
import { useArrival } from './arrival.ts';
import { Article, Lead, Section } from './Article.tsx';
import { Tally, Tile, Tiles } from './Tiles.tsx';

export function PuzzlesPage() {
  const { puzzles, puzzle } = useLabels();
  useArrival(undefined);
  return (
    <Article
      heading={puzzles}
      intro={
        <>
          <Lead>{puzzle.lead}</Lead>
          <Tally addresses={PUZZLES.map((_, place) => puzzlePath(place + 1))} />
        </>
      }
    >
      {GUIDED.map((id) => (
        <Section key={id} id={id} heading={id}>
          <Tiles>
            {PUZZLES.map(
              ({ title, corporation, trains, phase }, place) =>
                title === id && (
                  <Tile
                    key={place}
                    to={puzzlePath(place + 1)}
                    name={puzzle.name(place + 1)}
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
