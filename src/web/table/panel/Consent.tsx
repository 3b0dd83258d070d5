import { useTranslations } from 'use-intl';
import { Dialog } from '../../ui/Dialog.tsx';
import { useDesk, useWords } from '../context.ts';
import type { Proposal } from '../desk.ts';
import { usePaymentText } from './Minors.tsx';

/** Asks the next player whose consent a move needs. At one screen, that player simply answers. */
export function Consent() {
  const t = useTranslations('panel.consent');
  const { party } = useWords();
  const { proposal, answer } = useDesk();
  const asked = proposal?.waitingFor[0];
  if (!proposal || asked === undefined) return null;
  return (
    <Dialog
      key={asked}
      heading={t('heading', { player: party(asked) })}
      dismiss={t('decline')}
      onDismiss={() => answer(false)}
      confirm={{ label: t('agree'), onConfirm: () => answer(true) }}
    >
      <Terms {...proposal} />
    </Dialog>
  );
}

function Terms({ choice, action }: Proposal) {
  const t = useTranslations('panel.consent');
  const { party } = useWords();
  const paymentText = usePaymentText();
  const buyer = party(choice.by);
  const price = 'price' in action ? action.price : 0;
  switch (choice.type) {
    case 'buy-company':
      return t(price > 0 ? 'company' : 'acquire', { buyer, company: choice.company, price });
    case 'buy-train': {
      const seller = typeof choice.seller === 'object' ? party(choice.seller.corporation) : '';
      return t('train', { buyer, train: choice.name, seller, price });
    }
    case 'acquire-minor':
      return (
        <>
          <p>{t('minor', { buyer, minor: party(choice.minor), price: choice.price })}</p>
          <ul>
            {choice.ways.map((way) => (
              <li key={way.shares}>{paymentText(choice.minor, way)}</li>
            ))}
          </ul>
        </>
      );
    case 'pay-for-minor': {
      const way = choice.ways.find(({ shares }) => 'shares' in action && shares === action.shares);
      return (
        <>
          <p>{t('payment', { buyer, minor: party(choice.minor) })}</p>
          <p>{way && paymentText(choice.minor, way)}</p>
        </>
      );
    }
    case 'end-game':
      return t('end', { buyer });
    default:
      return t('other', { buyer });
  }
}
