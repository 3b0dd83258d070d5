import type { Mistake } from '../../analysis/index.ts';
import { LinkButton } from '../../ui/Button.tsx';
import { mistakePath } from '../guide/paths.ts';
import { useProgress } from '../guide/progress.ts';
import { canTry, linePath } from './puzzles.ts';
import { useTrainingWords } from './words.ts';

/** The ways to learn from a mistake of the game at an address. */
export function MistakeLinks({ game, mistake }: { game: string; mistake: Mistake }) {
  const t = useTrainingWords();
  const address = mistakePath(game, mistake.moment);
  const isSolved = useProgress()[address] === 1;
  return (
    <>
      {canTry(mistake) && (
        <LinkButton small look={isSolved ? 'plain' : 'primary'} to={address}>
          {isSolved && '✓ '}
          {t('try.open')}
        </LinkButton>
      )}
      <LinkButton small to={linePath({ address, mistake })}>
        {t('line.open')}
      </LinkButton>
    </>
  );
}
