import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { IntlProvider, type IntlError } from 'use-intl';
import type { Locale } from '../../i18n/locale.ts';
import { formats, type Messages } from '../../i18n/messages.ts';
import { language } from './language.ts';

declare module 'use-intl' {
  interface AppConfig {
    Locale: Locale;
    Messages: Messages;
    Formats: typeof formats;
  }
}

const TIME_ZONE = new Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Gives everything inside it the messages, in the reader's language. */
export function Catalogue({ children, onError }: { children: ReactNode; onError?: (error: IntlError) => void }) {
  const { locale, messages } = useStore(language);
  return (
    <IntlProvider
      locale={locale}
      messages={messages as Messages}
      formats={formats}
      timeZone={TIME_ZONE}
      onError={onError}
    >
      {children}
    </IntlProvider>
  );
}
