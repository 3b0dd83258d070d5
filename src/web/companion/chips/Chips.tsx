import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { isPlayer, type Party } from '../../../engine/index.ts';
import { Dialog } from '../../../ui/Dialog.tsx';
import { Segmented, Select, Switch } from '../../../ui/Field.tsx';
import { usePreference } from '../../../ui/preference.ts';
import { useViewpoint, useWords } from '../../table/context.ts';
import shared from '../companion.module.css';
import styles from './Chips.module.css';
import { handOversIn, netsIn, setsUpTo, type HandOver } from './hand-over.ts';
import { showsHandOvers } from './setting.ts';

/** For a group that keeps its money on the table. */
export function ChipsDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslations('companion.chips');
  const { t: say } = useWords();
  const { snapshot, moment } = useViewpoint();
  const [shown, show] = usePreference(showsHandOvers);
  const [way, setWay] = useState<'each' | 'netted'>(shown ? 'each' : 'netted');
  const sets = setsUpTo(snapshot.history, moment);
  const [picked, pick] = useState<number>();
  const set = sets.find((each) => each === picked) ?? sets.at(-1);
  return (
    <Dialog heading={say('table.companion.chips')} dismiss={say('common.close')} onDismiss={onClose}>
      <Switch label={t('strip')} checked={shown} onChange={show} />
      {set === undefined ? (
        <p>{t('nothing')}</p>
      ) : (
        <>
          <Segmented
            hideLabel
            label={t('way')}
            value={way}
            options={(['netted', 'each'] as const).map((value) => ({ value, label: t(value) }))}
            onChange={setWay}
          />
          <Select
            hideLabel
            label={t('rounds')}
            value={set}
            options={sets.map((value) => ({ value, label: t('set', { stockRound: value }) }))}
            onChange={pick}
          />
          {way === 'netted' ? (
            <Nets set={set} />
          ) : (
            <HandOvers all={handOversIn(snapshot.history, set, moment).toReversed()} />
          )}
        </>
      )}
    </Dialog>
  );
}

/** What the latest move that paid anything has paid, until the stock round gets under way. */
export function LatestHandOvers() {
  const { snapshot, game, moment } = useViewpoint();
  const set = setsUpTo(snapshot.history, moment).at(-1);
  const all = set === undefined ? [] : handOversIn(snapshot.history, set, moment);
  const latest = all.at(-1)?.moment;
  const stale = game.round.kind !== 'operating' && latest !== moment;
  return <HandOvers all={stale ? [] : all.filter((each) => each.moment === latest)} />;
}

function HandOvers({ all }: { all: readonly HandOver[] }) {
  const t = useTranslations('companion.chips');
  const { t: say, party, money } = useWords();
  if (all.length === 0) return null;
  return (
    <ul className={styles.handOvers} aria-label={say('table.companion.chips')}>
      {all.map(({ round, dividend, amounts }, index) => (
        <li key={index}>
          <span>
            {say('common.shortRound.operating', round)} · {dividend ? party(dividend.corporation) : t('income')}
          </span>
          {[...amounts].map(([payee, amount]) => (
            <span key={payee}>
              {party(payee)} <b>{money(amount)}</b>
            </span>
          ))}
        </li>
      ))}
    </ul>
  );
}

function Nets({ set }: { set: number }) {
  const t = useTranslations('companion.chips');
  const { party, money } = useWords();
  const { snapshot, game, moment } = useViewpoint();
  const nets = netsIn(snapshot.history, set, moment);
  const parties: Party[] = [...game.order, ...[...nets.keys()].filter((each) => !isPlayer(each))];
  return (
    <>
      <table className={shared.figures}>
        <thead>
          <tr>
            <td />
            <th scope="col">{t('earned')}</th>
            <th scope="col">{t('other')}</th>
            <th scope="col">{t('net')}</th>
          </tr>
        </thead>
        <tbody>
          {parties.map((each) => {
            const { earned, other } = nets.get(each) ?? { earned: 0, other: 0 };
            const amount = Math.abs(earned + other);
            return (
              <tr key={each}>
                <th scope="row">{party(each)}</th>
                <td>{money(earned)}</td>
                <td>{money(other)}</td>
                <td>
                  <b>{t(earned + other < 0 ? 'pays' : 'takes', { amount })}</b>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p className={shared.note}>{t('nettedHint')}</p>
    </>
  );
}
