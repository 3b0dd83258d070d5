import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { operating, playerOf, type Choice, type Game, type TrainId } from '../../../../engine/index.ts';
import { Button } from '../../../../ui/Button.tsx';
import { Dialog } from '../../../../ui/Dialog.tsx';
import { actionOf, distinct } from '../../choices.ts';
import { useDesk, useGame, useWords } from '../../context.ts';
import { nextPile } from '../../views/next-pile.ts';
import { Marker, TrainBadge } from '../../views/Badges.tsx';
import { tableRoomOf } from '../../../titles/room.ts';
import { AmountForm } from './AmountForm.tsx';
import { Effects, WithEffects } from '../consequences/Effects.tsx';
import { Folded, Group, Hint, Offer, Row } from './Layout.tsx';
import { makes, partsOf } from '../pointing.ts';

type Purchase = Choice<'buy-train'>;

export const ownTrainName = (game: Game, id: TrainId) =>
  operating(game).trains.find((train) => train.id === id)?.name ?? '';

/** Says who pays what the treasury cannot, if anybody has to. */
function useHelp() {
  const t = useTranslations('panel.train');
  const words = useWords();
  const game = useGame();
  return (choice: Purchase, price: number) => {
    const amount = price - operating(game).cash;
    const help = amount > 0 ? t('help', { president: words.party(playerOf(game, choice.by)), amount }) : undefined;
    return tableRoomOf(game).trainHelp?.(game, choice, price, words) ?? help;
  };
}

export function TrainPurchases({ choices: all }: { choices: readonly Purchase[] }) {
  const t = useTranslations('panel.train');
  const game = useGame();
  const helpFor = useHelp();
  const { choose } = useDesk();
  const choices = distinct(all, ({ name, seller, tradeIn, min }) => [
    name,
    seller,
    tradeIn && ownTrainName(game, tradeIn),
    min,
  ]);
  const secondHand = choices.filter(({ seller }) => typeof seller === 'object');
  return (
    <>
      {choices
        .filter((choice) => !secondHand.includes(choice))
        .map((choice, index) => {
          const { train, name, tradeIn, min: price } = choice;
          const fields = tradeIn ? { train, name, price, tradeIn } : { train, name, price };
          const action = actionOf(choice, fields);
          return (
            <WithEffects key={index} action={action}>
              <Offer
                mark={<TrainBadge name={name} />}
                title={t('buy', { train: name, price })}
                details={[
                  choice.seller === 'pool' && t('fromPool'),
                  tradeIn && t('tradeIn', { train: ownTrainName(game, tradeIn) }),
                  helpFor(choice, price),
                ]}
                {...makes(...partsOf(game, action))}
                onClick={() => choose(choice, fields)}
              />
            </WithEffects>
          );
        })}
      {secondHand.length > 0 && <SecondHand choices={secondHand} />}
    </>
  );
}

function SecondHand({ choices }: { choices: readonly Purchase[] }) {
  const t = useTranslations('panel.train');
  const { party } = useWords();
  const helpFor = useHelp();
  const { choose } = useDesk();
  const [chosen, pick] = useState<Purchase>();
  const sellerOf = ({ seller }: Purchase) => (typeof seller === 'object' ? seller.corporation : '');
  const names = (choice: Purchase) => ({ train: choice.name, seller: party(sellerOf(choice)) });
  // A president's own trains come first: those are the ones that usually change hands.
  const sorted = choices.toSorted((a, b) => (a.consent?.length ?? 0) - (b.consent?.length ?? 0));
  return (
    <Folded heading={t('others')} {...makes('buy-train', 'others')}>
      <Row>
        {sorted.map((choice, index) => (
          <Button
            key={index}
            aria-label={t('offer', names(choice))}
            aria-pressed={choice === chosen}
            {...makes('buy-train', 'others', sellerOf(choice), choice.name)}
            onClick={() => pick(choice)}
          >
            <Marker id={sellerOf(choice)} size={26} />
            <TrainBadge name={choice.name} />
            {choice.consent?.map((player) => (
              <small key={player}>{party(player)}</small>
            ))}
          </Button>
        ))}
      </Row>
      {chosen && (
        <AmountForm
          key={choices.indexOf(chosen)}
          label={t('amount', names(chosen))}
          range={chosen}
          move={['buy-train', 'others', sellerOf(chosen), chosen.name, 'amount']}
          extremes
          submit={t('submit')}
          explain={(price) => (
            <>
              {helpFor(chosen, price) && <Hint>{helpFor(chosen, price)}</Hint>}
              <Effects action={actionOf(chosen, { train: chosen.train, name: chosen.name, price })} />
            </>
          )}
          onSubmit={(price) => choose(chosen, { train: chosen.train, name: chosen.name, price })}
        />
      )}
    </Folded>
  );
}

export function NextTrain() {
  const t = useTranslations('panel.train');
  const next = nextPile(useGame());
  if (!next || !Number.isFinite(next.left)) return null;
  return <Hint>{t('next', { count: next.left, train: next.train.name, price: next.train.price })}</Hint>;
}

export function Discards({ choice }: { choice: Choice<'discard-train'> }) {
  const t = useTranslations('panel.train');
  const { party } = useWords();
  const game = useGame();
  const { choose } = useDesk();
  return (
    <Group
      heading={t('discardHeading', { corporation: party(choice.by), president: party(playerOf(game, choice.by)) })}
    >
      <Row>
        {distinct(choice.trains, ({ name, fixed }) => [name, fixed]).map(({ id, name }) => (
          <Button key={id} {...makes('discard-train', choice.by, name)} onClick={() => choose(choice, { train: id })}>
            {t('discard', { train: name })}
          </Button>
        ))}
      </Row>
    </Group>
  );
}

export function Bankruptcy({ choice }: { choice: Choice<'bankrupt'> }) {
  const t = useTranslations('panel.bankrupt');
  const { party } = useWords();
  const game = useGame();
  const { choose } = useDesk();
  const [asking, ask] = useState(false);
  return (
    <>
      <Button look="danger" {...makes('bankrupt')} onClick={() => ask(true)}>
        {t('declare')}
      </Button>
      {asking && (
        <Dialog
          heading={t('heading')}
          onDismiss={() => ask(false)}
          confirm={{ label: t('confirm'), danger: true, onConfirm: () => choose(choice, {}) }}
        >
          {t('text', { player: party(playerOf(game, choice.by)) })}
        </Dialog>
      )}
    </>
  );
}
