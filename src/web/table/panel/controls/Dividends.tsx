import { useTranslations } from 'use-intl';
import { operating, type Choice } from '../../../../engine/index.ts';
import { gainsOf } from '../../../../play/foresight/index.ts';
import { ColumnHeads } from '../../../../ui/ColumnHeads.tsx';
import { Button } from '../../../../ui/Button.tsx';
import { actionOf } from '../../choices.ts';
import { useDesk, useGame, useWords } from '../../context.ts';
import styles from '../consequences/Consequences.module.css';
import { shortcut } from '../keyboard/keys.ts';
import { Folded, Offer, Row } from './Layout.tsx';
import { makes } from '../pointing.ts';

interface Props {
  readonly choice: Choice<'dividend'>;
}

/** A column for each choice: what everybody would get, and where the price would go. */
function Payments({ choice }: Props) {
  const t = useTranslations();
  const { money, party } = useWords();
  const game = useGame();
  const { id, cell, president } = operating(game);
  const from = cell?.price ?? 0;
  const columns = choice.offers.map((offer) => ({
    ...offer,
    gains: gainsOf(game, actionOf(choice, { kind: offer.kind })),
  }));
  const paid = columns.flatMap(({ gains }) => gains.map(({ account }) => account));
  const cards = new Map(paid.flatMap((account) => (typeof account === 'object' ? [[account.company, account]] : [])));
  const accounts = [...game.order.filter((player) => paid.includes(player)), ...cards.values(), id];
  const amount = (sum = 0) => (sum > 0 ? `+${money(sum)}` : t('common.none'));
  return (
    <table className={styles.dividends} aria-label={t('consequences.dividend.who')}>
      <ColumnHeads
        headings={[
          t('panel.dividend.heading', { revenue: choice.revenue }),
          ...columns.map(({ kind }) => t(`consequences.dividend.${kind}`)),
        ]}
      />
      <tbody>
        <tr className={styles.prices}>
          <th scope="row">{t('consequences.dividend.price', { price: from })}</th>
          {columns.map(({ kind, cell: { price } }) => (
            <td key={kind}>
              <span aria-hidden>{['▼ ', '', '▲ '][1 + Math.sign(price - from)]}</span>
              {money(price)}
            </td>
          ))}
        </tr>

        {accounts.map((account) => {
          const key = JSON.stringify(account);
          return (
            <tr key={key} data-own={account === president || undefined}>
              <th scope="row">{account === id ? t('consequences.dividend.treasury') : party(account)}</th>
              {columns.map(({ kind, gains }) => (
                <td key={kind}>{amount(gains.find((gain) => JSON.stringify(gain.account) === key)?.amount)}</td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

export function Dividends({ choice }: Props) {
  const t = useTranslations('panel.dividend');
  const { choose } = useDesk();
  const { revenue, train } = choice;
  const apart = operating(useGame()).trains.find(({ id }) => id === train);
  if (!apart) {
    return <Payments choice={choice} />;
  }
  // Nothing is paid, and the price stays open, until the main choice is made.
  return (
    <Folded heading={t('separate', { train: apart.name, revenue })} {...makes('dividend', 'apart')}>
      <Row>
        {choice.offers.map(({ kind, perShare, kept }) => (
          <Offer
            key={kind}
            title={t(kind)}
            details={[perShare > 0 && t('perShare', { amount: perShare }), kept > 0 && t('kept', { amount: kept })]}
            {...makes('dividend', 'apart', kind)}
            onClick={() => choose(choice, { kind, train: apart.id })}
          />
        ))}
      </Row>
    </Folded>
  );
}

export function DividendButtons({ choice }: Props) {
  const t = useTranslations('panel.dividend');
  const { choose } = useDesk();
  return choice.offers.map(({ kind, perShare, kept }) => (
    <Button key={kind} {...makes('dividend', kind)} {...shortcut(kind)} onClick={() => choose(choice, { kind })}>
      <span>
        {t(kind)}
        <small>{perShare > 0 ? t('perShare', { amount: perShare }) : t('kept', { amount: kept })}</small>
      </span>
    </Button>
  ));
}
