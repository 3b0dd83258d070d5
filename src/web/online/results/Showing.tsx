import type { Me, Showing as Parts } from '../../../protocol/index.ts';
import { Switch } from '../../../ui/Field.tsx';
import { become } from '../account/session.ts';
import { call } from '../net/api.ts';
import { useAttempt } from '../net/attempt.tsx';
import { usePeopleWords } from '../words.ts';

/** Whether others see one part of my profile. */
export function Showing({ me, part, label }: { me: Me; part: keyof Parts; label?: string }) {
  const t = usePeopleWords();
  const { run, trouble } = useAttempt();
  return (
    <>
      <Switch
        label={label ?? t(`showing.${part}`)}
        hint={part === 'ratings' && t('showing.ratingsHint')}
        checked={me.showing[part]}
        onChange={(shown) => run(async () => become(await call('setShowing', { body: { [part]: shown } })))}
      />
      {trouble}
    </>
  );
}
