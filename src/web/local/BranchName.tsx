import { useStore } from '@nanostores/react';
import { Tag } from '../../ui/Card.tsx';
import { useTrainingWords } from '../training/words.ts';
import { branches, type Branch } from './branches.ts';

export function useBranchName(): (branch: Branch) => string {
  const t = useTrainingWords();
  return ({ name, number, moment }) => name ?? t('branch.name', { number, moment });
}

export const useBranch = (address: string): Branch | undefined =>
  useStore(branches)?.find((branch) => branch.address === address);

/** Marks a game as a branch, if it is one. */
export default function BranchName({ address }: { address: string }) {
  const t = useTrainingWords();
  const nameOf = useBranchName();
  const branch = useBranch(address);
  return (
    branch && (
      <span>
        <Tag tone="info">{t('branch.tag')}</Tag> {nameOf(branch)}
      </span>
    )
  );
}
