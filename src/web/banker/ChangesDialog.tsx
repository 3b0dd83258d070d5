import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { refusalOf, type ActionFields } from '../../engine/index.ts';
import { explainDenial } from '../../i18n/deny.ts';
import type { Denial } from '../../play/index.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { Select } from '../../ui/Field.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { useDesk, useViewpoint, useWords } from '../table/context.ts';
import { Reason } from '../table/panel/consequences/Reason.tsx';
import { reveal } from '../table/panel/controls/Layout.tsx';
import styles from './Banker.module.css';

interface ChangesDialogProps {
  readonly kind: 'correct' | 'position';
  readonly fields: ActionFields['correct'];
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A form that is sent as one correction, in the name of a player at this screen. It stays open if that is refused. */
export function ChangesDialog({ kind, fields, onClose, children }: ChangesDialogProps) {
  const t = useTranslations();
  const { party, language } = useWords();
  const { game, source } = useViewpoint();
  const { snapshot, decision } = useDesk();
  const players = snapshot.movesFor;
  const [by, setBy] = useState(players.find((player) => player === decision?.awaited) ?? players[0] ?? 0);
  const [sending, setSending] = useState(false);
  const [setback, setSetback] = useState<{ sent: string; denial: Denial | 'fault' }>();
  const action = { type: 'correct', by, ...fields } as const;
  const sent = JSON.stringify(action);
  const denial = setback?.sent === sent ? setback.denial : undefined;

  async function send() {
    setSending(true);
    const outcome =
      refusalOf(game, action) ?? (await source.send({ type: 'move', actions: [action] }).catch(() => 'fault' as const));
    setSending(false);
    if (outcome) setSetback({ sent, denial: outcome });
    else onClose();
  }

  return (
    <Dialog
      wide={kind === 'position'}
      heading={t(`banker.${kind}.heading`)}
      onDismiss={onClose}
      confirm={{
        label: t(`banker.${kind}.confirm`),
        disabled: sending || fields.changes.length === 0,
        onConfirm: () => void send(),
      }}
    >
      <p className={styles.note}>{t(`banker.${kind}.about`)}</p>
      {children}
      {kind === 'correct' && players.length > 1 && (
        <Select
          label={t('banker.correct.by')}
          value={by}
          options={players.map((player) => ({ value: player, label: party(player) }))}
          onChange={setBy}
        />
      )}
      {denial && (
        <div ref={reveal}>
          <Notice tone="danger">
            {denial === 'fault' ? (
              t('panel.fault')
            ) : 'objection' in denial ? (
              explainDenial(denial, language, game.setup.players)
            ) : (
              <Reason refusal={denial} />
            )}
          </Notice>
        </div>
      )}
    </Dialog>
  );
}
