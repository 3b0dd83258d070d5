import { useState } from 'react';
import { titleOf } from '../../../engine/index.ts';
import { explainDenial } from '../../../i18n/deny.ts';
import type { Command, SendOptions } from '../../../play/index.ts';
import { useViewpoint, useWords } from '../context.ts';

export interface Sending {
  /** Says whether the command was carried out. */
  readonly send: (command: Command, options?: SendOptions) => Promise<boolean>;
  /** Why the latest one was not. */
  readonly trouble: string | undefined;
}

/** Sends commands to the real game, whether or not a sandbox is open. */
export function useSend(): Sending {
  const { t, language } = useWords();
  const { source, snapshot } = useViewpoint().real;
  const [trouble, setTrouble] = useState<string>();
  async function send(command: Command, options?: SendOptions) {
    try {
      const denial = await source.send(command, options);
      setTrouble(denial && explainDenial(denial, language, snapshot.game.setup.players, titleOf(snapshot.game)));
      return !denial;
    } catch (error) {
      console.error(error);
      setTrouble(t('seats.fault'));
      return false;
    }
  }
  return { send, trouble };
}
