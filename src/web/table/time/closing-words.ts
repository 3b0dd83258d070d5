import { useLocale, useTranslations } from 'use-intl';
import type { Closing } from '../../../play/index.ts';

export function useClosingWords() {
  const t = useTranslations('time.close');
  const locale = useLocale();
  function timeOf(at: number): string {
    const isToday = new Date(at).toDateString() === new Date().toDateString();
    return new Date(at).toLocaleString(locale, { timeStyle: 'short', dateStyle: isToday ? undefined : 'medium' });
  }
  const wording =
    (form: 'briefly' | 'proposed' | 'agreed') =>
    (closing: Closing | null, player = '') => {
      if (!closing) return t(form === 'briefly' ? 'briefly.never' : 'proposed.never', { player });
      return 'set' in closing
        ? t(`${form}.set`, { set: closing.set, player })
        : t(`${form}.at`, { time: timeOf(closing.at), player });
    };
  return { briefly: wording('briefly'), proposed: wording('proposed'), agreed: wording('agreed') };
}
