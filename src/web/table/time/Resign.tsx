import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { TABLE_LEVELS, type TableLevel } from '../../../bots/level.ts';
import { isPhysical } from '../../../engine/index.ts';
import { speakerOf } from '../../../play/index.ts';
import { Select } from '../../../ui/Field.tsx';
import { useViewpoint, useWords } from '../context.ts';
import { Confirm } from './Confirm.tsx';

export function Resign({ onClose }: { onClose: () => void }) {
  const t = useTranslations();
  const { party } = useWords();
  const { snapshot } = useViewpoint().real;
  const { held, history } = snapshot;
  const [player, setPlayer] = useState(() => speakerOf(snapshot, history, held));
  const [bot, setBot] = useState<TableLevel>('club');
  const players = held.map((value) => ({ value, label: party(value) }));
  const levels = TABLE_LEVELS.map((value) => ({ value, label: t(`seats.playedBy.${value}`) }));
  return (
    <Confirm topic="resign" danger command={{ type: 'resign', player, bot }} asks={[]} onClose={onClose}>
      <p>{t('time.resign.text')}</p>
      {held.length > 1 && <Select label={t('time.resign.who')} value={player} options={players} onChange={setPlayer} />}
      {!isPhysical(snapshot.game) && (
        <Select label={t('time.resign.heir')} value={bot} options={levels} onChange={setBot} />
      )}
    </Confirm>
  );
}
