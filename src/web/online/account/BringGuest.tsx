import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { Switch } from '../../../ui/Field.tsx';
import { syncCopies } from '../../local/copies/report.ts';
import { useMe } from './session.ts';

/** The browser's guest may be the person who signs in, or somebody else who shares it. Only they can say. */
export function useBringGuest() {
  const t = useTranslations('account.guestGames');
  const me = useMe();
  const [chosenFor, choose] = useState<string>();
  const guest = me?.username === null ? me : undefined;
  const bringGuest = guest !== undefined && chosenFor === guest.id;
  return {
    question: guest && (
      <Switch
        label={t('label', { name: guest.name })}
        hint={t(bringGuest ? 'brought' : 'left', { name: guest.name })}
        checked={bringGuest}
        onChange={(checked) => choose(checked ? guest.id : undefined)}
      />
    ),
    /** The answer, once the local games of whoever is leaving have been copied. */
    answer: () => syncCopies().then(() => ({ bringGuest })),
  };
}
