import { useEffect, useState } from 'react';
import { useNavigate } from 'react-router';
import { chronicleOf, type Chronicle } from '../../../analysis/index.ts';
import { LinkButton } from '../../../ui/Button.tsx';
import { useStudy } from '../../../report/study.ts';
import { momentAddress, useStudiedGame } from '../studied-game.ts';
import { wordingFor } from '../../../i18n/analysis-words.ts';
import { Compared } from './Compared.tsx';
import { branchAtAddress, branchesOf, type Branch } from './kept.ts';

/** A branch, with the facts of whichever of its two games is not the one being studied. */
type Kin = Branch & { readonly other: Chronicle };

async function readOrigin(address: string): Promise<Kin[]> {
  const branch = await branchAtAddress(address);
  return branch ? [{ ...branch, other: chronicleOf(branch.actual) }] : [];
}

const readBranches = async (address: string): Promise<Kin[]> =>
  (await branchesOf(address)).map((branch) => ({ ...branch, other: chronicleOf(branch.story) }));

function Comparisons({ read }: { read: (address: string) => Promise<Kin[]> }) {
  const { chronicle, words } = useStudy();
  const { t, language } = words;
  const { address } = useStudiedGame();
  const navigate = useNavigate();
  const [kin, setKin] = useState<readonly Kin[]>([]);
  useEffect(() => {
    // A browser without storage has no branches.
    read(address).then(setKin, () => undefined);
  }, [read, address]);

  return kin.map(({ address: branch, origin, moment, other }) => {
    const isBranch = branch === address;
    const actual = isBranch ? other : chronicle;
    const when = wordingFor(actual, language).moment(moment);
    return (
      <Compared
        key={branch}
        heading={t(isBranch ? 'analysis.whatIf.thisBranch' : 'analysis.whatIf.byHand', { when })}
        actual={actual}
        branch={isBranch ? chronicle : other}
        moment={moment}
        actions={
          <LinkButton to={isBranch ? `${origin}/analysis?view=what-if` : branch}>
            {t(isBranch ? 'analysis.whatIf.openOrigin' : 'analysis.whatIf.open')}
          </LinkButton>
        }
        onGo={(version, to) => void navigate(momentAddress(version === 'actual' ? origin : branch, to))}
      />
    );
  });
}

/** Where the game being studied is a branch: how it compares with its original. */
export const BranchOrigin = () => <Comparisons read={readOrigin} />;

/** How each of its own branches compares with it. */
export const Branches = () => <Comparisons read={readBranches} />;
