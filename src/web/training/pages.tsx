import { useStore } from '@nanostores/react';
import { useParams, useSearchParams } from 'react-router';
import { DeadEnd, NoPage } from '../app/DeadEnds.tsx';
import { mistakePath, PUZZLES } from '../guide/paths.ts';
import { useLabels } from '../guide/texts.ts';
import { puzzlesIn, useStrategyPuzzles } from './puzzles.ts';
import { PuzzleTable } from './PuzzleTable.tsx';
import { reviews } from './reviews.ts';
import { useTrainingWords } from './words.ts';

export function StrategyPage() {
  const t = useTrainingWords();
  const labels = useLabels();
  const { title = '', puzzle: number } = useParams();
  const all = useStrategyPuzzles([title]);
  const puzzle = all[Number(number) - 1];
  if (!puzzle) return <NoPage />;
  const { theme } = puzzle.mistake;
  const alike = all.filter(({ mistake }) => mistake.theme === theme);
  return (
    <PuzzleTable
      key={puzzle.address}
      puzzle={puzzle}
      heading={t('set.name', {
        theme: t(`set.themes.${theme}`),
        number: alike.indexOf(puzzle) + 1,
        count: alike.length,
      })}
      queues={[alike, all]}
      exit={{ to: PUZZLES, label: labels.puzzles }}
    />
  );
}

/** A mistake from a review that this browser keeps. */
export function MistakePage() {
  const t = useTrainingWords();
  const move = Number(useParams().move);
  const game = useSearchParams()[0].get('game');
  const all = useStore(reviews);
  if (!all) return null;
  const kept = all.find(({ address }) => address === game);
  const mistake = kept?.review.mistakes.find(({ moment }) => moment === move - 1);
  if (!kept || !mistake) return <DeadEnd heading={t('try.gone.heading')} text={t('try.gone.text')} />;
  const address = mistakePath(kept.address, mistake.moment);
  const others = mistake.player === kept.own ? all.flatMap((each) => puzzlesIn(each)) : [];
  return (
    <PuzzleTable
      key={address}
      puzzle={{ address, story: kept.story, mistake }}
      heading={t('try.name', { move })}
      wasPlayed
      queues={[puzzlesIn(kept, mistake.player), others]}
      exit={{ to: `${kept.address}/analysis?view=review&player=${mistake.player}`, label: t('try.toReview') }}
    />
  );
}
