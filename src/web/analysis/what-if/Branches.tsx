import { useEffect, useState } from 'react';
import { useNavigate } from 'react-router';
import { chronicleOf, storyOf, type Chronicle } from '../../../analysis/index.ts';
import { wordingFor } from '../../../i18n/analysis-words.ts';
import type { Save } from '../../../records/index.ts';
import { useStudy } from '../../../report/study.ts';
import { LinkButton } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { addressOf } from '../../local/admit.ts';
import { listBranches, type Branch } from '../../local/branches.ts';
import { useBranchName } from '../../local/BranchName.tsx';
import { listAllGames, readGame } from '../../local/database.ts';
import { sharedMoves } from '../../training/reviews.ts';
import { useTrainingWords } from '../../training/words.ts';
import { momentAddress, useStudiedGame, type StudiedGame } from '../studied-game.ts';
import { Compared, type Version } from './Compared.tsx';

interface Kin {
  readonly branch: Branch;
  readonly facts: Readonly<Record<Version, Chronicle>>;
  /** The original is no longer the game from which it branched, so its copy is shown. */
  readonly changed: boolean;
}

function kinOf(branch: Branch, own: Save, original: Save | undefined): Kin {
  const now = original ? storyOf(original) : branch.actual;
  const changed =
    now.moves.length < branch.actual.moves.length || sharedMoves(now.moves, branch.actual.moves) < branch.moment;
  return {
    branch,
    changed,
    facts: { actual: chronicleOf(changed ? branch.actual : now), branch: chronicleOf(storyOf(own)) },
  };
}

/** The branches of a game, the latest first, or else the branch that it is. */
async function readKin({ address, save }: StudiedGame, studiedAs: Version): Promise<Kin[]> {
  const [branches, games] = await Promise.all([listBranches(), listAllGames()]);
  const read = (at: string) => {
    const game = games.find(({ id, deleted }) => !deleted && addressOf(id) === at);
    return game && readGame(game.id);
  };
  const kin: Kin[] = [];
  for (const branch of branches.sort((a, b) => b.number - a.number)) {
    if (studiedAs === 'branch' && branch.address === address) kin.push(kinOf(branch, save, await read(branch.origin)));
    const own = studiedAs === 'actual' && branch.origin === address && (await read(branch.address));
    if (own) kin.push(kinOf(branch, own, save));
  }
  return kin;
}

/** How the game being studied compares with its original where it is the `branch`, and else with each of its own. */
export function Branches({ studiedAs }: { studiedAs: Version }) {
  const { t, language } = useStudy().words;
  const training = useTrainingWords();
  const nameOf = useBranchName();
  const studied = useStudiedGame();
  const navigate = useNavigate();
  const [kin, setKin] = useState<readonly Kin[]>([]);
  useEffect(() => {
    // A browser without storage has no branches.
    readKin(studied, studiedAs).then(setKin, () => undefined);
  }, [studied, studiedAs]);

  return kin.map(({ branch, facts, changed }) => {
    const { address, origin, moment } = branch;
    const isBranch = studiedAs === 'branch';
    const when = wordingFor(facts.actual, language).moment(moment);
    const placeOf = (version: Version, to: number) =>
      version === 'branch'
        ? momentAddress(address, to)
        : changed
          ? momentAddress(address, Math.min(to, moment))
          : momentAddress(origin, to);
    return (
      <Compared
        key={address}
        heading={nameOf(branch)}
        about={t(isBranch ? 'analysis.whatIf.thisBranch' : 'analysis.whatIf.byHand', { when })}
        {...facts}
        moment={moment}
        actions={
          <LinkButton to={isBranch ? `${origin}/analysis?view=what-if` : address}>
            {t(isBranch ? 'analysis.whatIf.openOrigin' : 'analysis.whatIf.open')}
          </LinkButton>
        }
        onGo={(version, to) => void navigate(placeOf(version, to))}
      >
        {changed && <Notice tone="info">{training('branch.changed')}</Notice>}
      </Compared>
    );
  });
}
