import { useLocale, useTranslations } from 'use-intl';
import { isLocale, LANGUAGE_NAMES, LOCALES } from '../../i18n/locale.ts';
import { chooseLanguage } from './language.ts';

export function LanguageSwitch({ className }: { className?: string }) {
  const t = useTranslations('common.site');
  return (
    <select
      className={className}
      aria-label={t('language')}
      value={useLocale()}
      onChange={({ target: { value } }) => isLocale(value) && void chooseLanguage(value)}
    >
      {LOCALES.map((locale) => (
        <option key={locale} value={locale} lang={locale}>
          {LANGUAGE_NAMES[locale]}
        </option>
      ))}
    </select>
  );
}
