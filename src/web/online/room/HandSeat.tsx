import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { TABLE_LEVELS } from '../../../bots/level.ts';
import { must } from '../../../engine/index.ts';
import type { BodyOf, SeatView } from '../../../protocol/index.ts';
import { Select } from '../../../ui/Field.tsx';
import { Confirm } from '../Confirm.tsx';
import { useStanding } from '../game/context.ts';
import { call } from '../net/api.ts';
import shared from '../online.module.css';
import { hasCast, isEmpty } from './Join.tsx';

interface HandSeatProps {
  readonly seat: SeatView;
  readonly index: number;
  readonly name: string;
  readonly onClose: () => void;
}

interface Heir {
  readonly value: string;
  readonly label: string;
  readonly body: BodyOf<'handSeat'>;
}

/** The host gives a seat to a bot, to another player, or to whoever comes with the invitation. */
export function HandSeat({ seat, index, name, onClose }: HandSeatProps) {
  const t = useTranslations();
  const { view } = useStanding();
  const people = new Map(
    [...view.seats.map(({ holder }) => holder), ...view.formerPlayers].flatMap((person) =>
      person && person.id !== seat.holder?.id ? [[person.id, person.name] as const] : [],
    ),
  );
  const isRemoval = view.status === 'open' && seat.holder?.id !== view.host?.id;
  const nobody: Heir = { value: 'nobody', label: t('online.seats.newcomer'), body: { to: 'nobody' } };
  const heirs: Heir[] = [
    ...(isEmpty(seat) && !seat.reservedFor ? [] : [nobody]),
    ...TABLE_LEVELS.map((level): Heir => ({
      value: level,
      label: t(`seats.playedBy.${level}`),
      body: { to: 'bot', level },
    })),
    ...(hasCast(view) ? [...people] : []).map(([person, label]): Heir => ({
      value: person,
      label,
      body: { to: 'person', person },
    })),
  ];
  const [picked, pick] = useState<string>();
  const heir = heirs.find(({ value }) => value === picked) ?? must(heirs[0]);
  const hand = () => call('handSeat', { params: { id: view.id, seat: index }, body: heir.body });
  return (
    <Confirm heading={name} label={t('online.seats.handConfirm')} work={hand} onClose={onClose}>
      <Select label={t('online.seats.handTo')} value={heir.value} options={heirs} onChange={pick} />
      {seat.holder && (
        <p className={shared.about}>
          {t(isRemoval ? 'online.seats.removes' : 'online.seats.loses', { name: seat.holder.name })}
        </p>
      )}
    </Confirm>
  );
}
