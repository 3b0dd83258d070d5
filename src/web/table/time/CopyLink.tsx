import { useHref, useLocation, useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { Button } from '../../../ui/Button.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { useStateFor } from '../state-for.ts';

interface Props {
  /** The page, if not this one. */
  readonly path?: string;
  /** The query parameter that the link sets. */
  readonly name: string;
  readonly value: string;
}

/** Puts a link on the clipboard, and in the address bar, which also works where that is shut. */
export function CopyLink({ path, name, value }: Props) {
  const t = useTranslations('time.link');
  const navigate = useNavigate();
  const query = new URLSearchParams(useLocation().search);
  query.set(name, value);
  const to = { pathname: path, search: `?${query.toString()}` };
  const href = useHref(to);
  const [outcome, setOutcome] = useStateFor<'copied' | 'inAddress'>(value);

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
