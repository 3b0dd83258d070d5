import { useTranslations } from 'use-intl';
import { cardOf, companiesOf, incomeOf, type Company, type CompanyId, type Party } from '../../../engine/index.ts';
import { about } from '../../../ui/pointing.ts';
import { useGame, useWords } from '../context.ts';
import { CompanyBadge } from './Badges.tsx';
import styles from './Cards.module.css';

/** What a card says beside its name. */
export function CompanyText({ id }: { id: CompanyId }) {
  const t = useTranslations('cards');
  const words = useWords();
  const { blocks, toCorporations: sale } = cardOf(useGame(), id);
  const terms = sale && { phase: sale.fromPhase, kinds: sale.kinds.length, min: sale.min, max: sale.max };
  return (
    <>
      <span>{words.power(id)?.about}</span>
      {terms && <span>{t(terms.max > 0 ? 'soldTo' : 'takenBy', terms)}</span>}
      {blocks && <span>{t('blocks', { hexes: words.list(blocks) })}</span>}
    </>
  );
}

/** Somebody's cards. Each unfolds to say what it does. */
export function Privates({ owner }: { owner: Party }) {
  const companies = companiesOf(useGame(), owner);
  return (
    <div className={styles.privates} hidden={companies.length === 0}>
      {companies.map((company) => (
        <Private key={company.id} company={company} />
      ))}
    </div>
  );
}

function Private({ company }: { company: Company }) {
  const t = useTranslations('cards');
  const words = useWords();
  const game = useGame();
  const { id, cash, shares } = company;
  const { name, corporation } = cardOf(game, id);
  return (
    <details>
      <summary {...about({ company: id })}>
        <CompanyBadge id={id} size={22} />
        <span>
          {corporation ? words.company(id) : words.cardName(id)}
          {cash > 0 && <small>{t('onCard', { amount: cash })}</small>}
          {shares.length > 0 && <small>{t('sharesOnCard', { corporations: words.list(shares) })}</small>}
        </span>
        <span title={t('income')}>{words.money(incomeOf(game, company))}</span>
      </summary>
      <p>
        {(corporation ?? name !== words.cardName(id)) && <strong>{name}</strong>}
        {corporation ? t('starts', { corporation }) : <CompanyText id={id} />}
      </p>
    </details>
  );
}
