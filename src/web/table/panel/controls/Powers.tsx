import { useTranslations } from 'use-intl';
import { playerOf } from '../../../../engine/index.ts';
import { Button } from '../../../../ui/Button.tsx';
import { about } from '../../../../ui/pointing.ts';
import type { PowerGroup } from '../../choices.ts';
import { useDesk, useGame, useWords } from '../../context.ts';
import { CompanyBadge } from '../../views/Badges.tsx';
import { Controls } from './Controls.tsx';
import { shortcut } from '../keyboard/keys.ts';
import { Hint, Offer } from './Layout.tsx';
import styles from '../Panel.module.css';
import { makes } from '../pointing.ts';

function usePowerTitle() {
  const t = useTranslations('panel.power');
  const words = useWords();
  return ({ companies, companies: [first] }: PowerGroup) =>
    companies.length === 1
      ? t('use', { company: first, power: words.power(first)?.name ?? '' })
      : t('together', { others: words.list(companies.slice(0, -1)), last: companies.at(-1) ?? '' });
}

/** A button for each power that can be used now from this screen, in or out of turn. */
export function PowerButtons() {
  const t = useTranslations('panel.power');
  const { party } = useWords();
  const game = useGame();
  const { powers, openPower, decision } = useDesk();
  const titleOf = usePowerTitle();
  return powers.map((group) => {
    const { by } = group.choices[0];
    return (
      <Offer
        key={group.key}
        mark={<CompanyBadge id={group.companies[0]} />}
        title={titleOf(group)}
        details={[playerOf(game, by) !== decision?.awaited && t('owner', { player: party(playerOf(game, by)) })]}
        {...makes('power', group.key)}
        {...about({ company: group.companies[0] })}
        onClick={() => openPower(group.key)}
      />
    );
  });
}

export function OpenPower({ group }: { group: PowerGroup }) {
  const t = useTranslations('panel.power');
  const words = useWords();
  const { openPower, intent } = useDesk();
  const titleOf = usePowerTitle();

  return (
    <div className={styles.power}>
      <div className={styles.powerHead}>
        <h3>{titleOf(group)}</h3>
        <Button {...(!intent && shortcut('cancel'))} onClick={() => openPower(undefined)}>
          {t('back')}
        </Button>
      </div>
      {group.companies.map((id) => (
        <Hint key={id}>{words.power(id)?.about}</Hint>
      ))}
      <Controls choices={group.choices} />
    </div>
  );
}
