import { useState } from 'react';
import { useTranslations } from 'use-intl';
import type { PlayerId } from '../../../engine/index.ts';
import { currentSet, type Closing as Terms } from '../../../play/index.ts';
import { Select } from '../../../ui/Field.tsx';
import { useSlots, useViewpoint } from '../context.ts';
import { useClosingWords } from './closing-words.ts';
import { Confirm } from './Confirm.tsx';

const SETS_AHEAD = [0, 1, 2, 3];
const QUARTER_MS = 15 * 60_000;
const QUARTERS_AHEAD = Array.from({ length: 32 }, (_, index) => index + 1);

/** Asks the table for a last set of operating rounds, or for a closing time. */
export function Closing({ asks, onClose }: { asks: readonly PlayerId[]; onClose: () => void }) {
  const t = useTranslations('time.close');
  const { briefly } = useClosingWords();
  const { game, closing } = useViewpoint().real.snapshot;
  const { hosted } = useSlots();
  const [choices] = useState((): (Terms | null)[] => {
    const quarter = Math.floor(Date.now() / QUARTER_MS);
    return [
      ...SETS_AHEAD.map((ahead) => ({ set: currentSet(game) + ahead })),
      ...(closing ? [null] : []),
      ...(hosted ? QUARTERS_AHEAD.map((ahead) => ({ at: (quarter + ahead) * QUARTER_MS })) : []),
    ];
  });
  const [chosen, choose] = useState(0);
  const options = choices.map((choice, value) => ({ value, label: briefly(choice) }));
  return (
    <Confirm topic="close" command={{ type: 'close', closing: choices[chosen] ?? null }} {...{ asks, onClose }}>
      <Select label={t('label')} value={chosen} options={options} onChange={choose} />
      <p>{t('text')}</p>
    </Confirm>
  );
}
