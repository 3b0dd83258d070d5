import { puzzlesOf } from '../../../guide/room.ts';
import { useStrategyPuzzles } from '../../training/puzzles.ts';
import { useTrainingWords } from '../../training/words.ts';
import { MISTAKES, puzzlePath } from '../paths.ts';
import { useProgress } from '../progress.ts';
import { useGuides, useLabels } from '../texts.ts';
import { useArrival } from './arrival.ts';
import { Article, Lead, Section } from './Article.tsx';
import { Tally, Tile, Tiles } from './Tiles.tsx';

export function PuzzlesPage() {
  const t = useTrainingWords();
  const { puzzles, puzzle } = useLabels();
  const strategy = useStrategyPuzzles();
  const all = puzzlesOf(useGuides());
  const progress = useProgress();
  useArrival(undefined);
  return (
    <Article heading={puzzles} intro={<Lead>{t('set.lead')}</Lead>}>
      <Tiles>
        <Tile to={MISTAKES} icon="person" name={t('own.heading')} about={t('own.tile')} />
      </Tiles>
      {[...new Set(strategy.map(({ title }) => title))].map((title) => (
        <Section key={title} id={`strategy-${title}`} heading={t('set.strategy', { title })}>
          <Tiles>
            {[...new Set(strategy.map(({ mistake }) => mistake.theme))].map((theme) => {
              const addresses = strategy
                .filter((each) => each.title === title && each.mistake.theme === theme)
                .map(({ address }) => address);
              const next = addresses.find((address) => progress[address] !== 1) ?? addresses[0];
              return (
                next && (
                  <Tile key={theme} to={next} name={t(`set.themes.${theme}`)}>
                    <Tally addresses={addresses} />
                  </Tile>
                )
              );
            })}
          </Tiles>
        </Section>
      ))}
      {[...new Set(all.map(({ guide }) => guide.title))].map((title, index) => (
        <Section key={title.id} id={title.id} heading={t('set.routes', { title: title.id })}>
          {index === 0 && <p>{puzzle.lead}</p>}
          <Tally addresses={all.filter(({ guide }) => guide.title === title).map(({ number }) => puzzlePath(number))} />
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
