import { useHref, useLocation, useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { Button } from '../../../ui/Button.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { useStateFor } from '../state-for.ts';
import { AT } from './moment.ts';

/** Puts the link to a moment on the clipboard, and in the address bar, which also works where that is shut. */
export function CopyLink({ moment }: { moment: number }) {
  const t = useTranslations('time.link');
  const navigate = useNavigate();
  const query = new URLSearchParams(useLocation().search);
  query.set(AT, String(moment));
  const to = { search: `?${query.toString()}` };
  const href = useHref(to);
  const [outcome, setOutcome] = useStateFor<'copied' | 'inAddress'>(moment);

  async function copy() {
    await navigate(to, { replace: true });
    try {
      await navigator.clipboard.writeText(new URL(href, window.location.href).href);
      setOutcome('copied');
    } catch {
      setOutcome('inAddress');
    }
  }

  return (
    <Button small aria-live="polite" onClick={() => void copy()}>
      <Icon name={outcome ? 'check' : 'link'} size={16} />
      {t(outcome ?? 'copy')}
    </Button>
  );
}
