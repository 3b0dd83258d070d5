import { useFormatter, useTranslations } from 'use-intl';
import { must, playOut, type Reckoning, type Tally } from '../../../engine/index.ts';
import { Card } from '../../../ui/Card.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import shared from '../companion.module.css';
import { isMistake, type Form } from './form.ts';
import styles from './LastRounds.module.css';
import type { Flaw } from './sheet.ts';

const MOST_NAMED = 6;

/** The final scores or, until there can be any, what stands in their way. */
export function Outcome({ tally, ...form }: Form & { tally: Tally }) {
  const t = useTranslations();
  const reckoning = form.flaws.length === 0 ? playOut(form.title, tally) : undefined;
  return (
    <Card heading={t('table.scores.heading')}>
      {!reckoning ? (
        <Flaws {...form} />
      ) : reckoning.ending === 'round-limit' ? (
        <Notice tone="warning">{t('companion.lastRounds.endless')}</Notice>
      ) : (
        <>
          <Scores names={form.names} tally={tally} reckoning={reckoning} />
          {tally.bank && <p>{t(`endings.${reckoning.ending}`)}</p>}
          {reckoning.rounds.length > 0 && <Prices tally={tally} reckoning={reckoning} />}
        </>
      )}
    </Card>
  );
}

function Flaws({ flaws, names }: Form) {
  const t = useTranslations('companion.lastRounds');
  const format = useFormatter();
  const nameOf = ({ of, name }: Flaw) =>
    of === 'bank'
      ? t('bank')
      : t('field', { of: typeof of === 'number' ? (names[of] ?? '') : of.id, name: t(`columns.${name}`) });
  const missing = flaws.filter((flaw) => !isMistake(flaw)).map(nameOf);
  const mistakes = flaws.filter(isMistake).map((flaw) => {
    const most = typeof flaw.of === 'object' ? flaw.of.shares : 0;
    return t('mistake', { field: nameOf(flaw), fault: flaw.fault, most });
  });
  return (
    <div role="status" className={shared.stack}>
      {[...new Set(mistakes)].map((text) => (
        <p key={text} className={styles.mistake}>
          {text}
        </p>
      ))}
      {missing.length > 0 && (
        <p>
          {t('missing', {
            fields: format.list(missing.slice(0, MOST_NAMED), { type: 'unit' }),
            more: Math.max(0, missing.length - MOST_NAMED),
          })}
        </p>
      )}
    </div>
  );
}

interface Reckoned {
  readonly tally: Tally;
  readonly reckoning: Reckoning;
}

function Scores({ names, tally, reckoning: { scores, rounds } }: Reckoned & Pick<Form, 'names'>) {
  const t = useTranslations('companion.lastRounds.sums');
  const money = useTranslations('board');
  const line = (words: string, amount: number) => (
    <tr key={words}>
      <td>{words}</td>
      <td>{money('money', { amount })}</td>
    </tr>
  );
  const ranked = scores.map((score, seat) => ({ ...score, seat })).sort((a, b) => b.total - a.total);
  return (
    <ol className={styles.scores}>
      {ranked.map(({ seat, total, stakes }) => {
        const { cash, income, other } = must(tally.players[seat]);
        return (
          <li key={seat}>
            <details>
              <summary>
                <span>{ranked.findIndex((each) => each.total === total) + 1}</span>
                <span>{names[seat]}</span>
                <strong data-score={seat}>{money('money', { amount: total })}</strong>
              </summary>
              <table className={shared.figures}>
                <tbody>
                  {line(t('cash'), cash)}
                  {stakes.map((stake) =>
                    line(
                      t(stake.perShare > 0 ? 'paying' : 'stake', { ...stake }),
                      stake.shares * (stake.price + stake.perShare),
                    ),
                  )}
                  {income * rounds.length > 0 &&
                    line(t('income', { rounds: rounds.length, income }), income * rounds.length)}
                  {other !== 0 && line(t('other'), other)}
                </tbody>
              </table>
            </details>
          </li>
        );
      })}
    </ol>
  );
}

function Prices({ tally: { corporations, bank }, reckoning: { rounds } }: Reckoned) {
  const t = useTranslations('companion.lastRounds.prices');
  const format = useFormatter();
  return (
    <div className={shared.scroll} role="group" aria-label={t('heading')} tabIndex={0}>
      <table className={shared.figures}>
        <thead>
          <tr>
            <th scope="col">{t('heading')}</th>
            <th scope="col">{t('now')}</th>
            {rounds.map(({ set, number }, index) => (
              <th key={index} scope="col">
                {set === 0 ? t('round', { number }) : t('laterRound', { set, number })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {corporations.map(({ id, cell }) => (
            <tr key={id}>
              <th scope="row">{id}</th>
              {[cell.price, ...rounds.map(({ prices }) => prices[id])].map((price, index) => (
                <td key={index}>{price}</td>
              ))}
            </tr>
          ))}
          {bank && (
            <tr>
              <th scope="row">{t('bank')}</th>
              {[bank.cash, ...rounds.map((round) => round.bank)].map((cash, index) => (
                <td key={index}>{format.number(cash)}</td>
              ))}
            </tr>
          )}
        </tbody>
      </table>
    </div>
  );
}
