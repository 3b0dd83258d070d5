import { useState } from 'react';
import { IconButton, LinkButton } from '../../ui/Button.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { TextField } from '../../ui/Field.tsx';
import { useTrainingWords } from '../training/words.ts';
import styles from './BranchBar.module.css';
import { keepBranch, type Branch } from './branches.ts';
import BranchName, { useBranch, useBranchName } from './BranchName.tsx';

const LONGEST_NAME = 60;

/** Under a table's header: that the game is a branch, and of which. */
export function BranchBar({ address }: { address: string }) {
  const t = useTrainingWords();
  const branch = useBranch(address);
  const [renaming, setRenaming] = useState(false);
  if (!branch) return null;
  return (
    <div className={styles.bar}>
      <BranchName address={address} />
      <IconButton small icon="edit" label={t('branch.rename')} onClick={() => setRenaming(true)} />
      <LinkButton small look="quiet" to={`${branch.origin}/analysis?view=what-if`}>
        {t('branch.original')}
      </LinkButton>
      {renaming && <Rename branch={branch} onClose={() => setRenaming(false)} />}
    </div>
  );
}

function Rename({ branch, onClose }: { branch: Branch; onClose: () => void }) {
  const t = useTrainingWords();
  const usual = useBranchName()({ ...branch, name: undefined });
  const [name, setName] = useState(branch.name ?? '');
  const [failed, setFailed] = useState(false);
  const rename = () =>
    void keepBranch({ ...branch, name: name.trim() || undefined }).then(onClose, () => setFailed(true));
  return (
    <Dialog heading={t('branch.rename')} onDismiss={onClose} confirm={{ label: t('branch.save'), onConfirm: rename }}>
      <TextField
        label={t('branch.label')}
        placeholder={usual}
        maxLength={LONGEST_NAME}
        value={name}
        error={failed && t('branch.failed')}
        onChange={({ target }) => setName(target.value)}
        onKeyUp={({ key }) => key === 'Enter' && name !== (branch.name ?? '') && rename()}
      />
    </Dialog>
  );
}
