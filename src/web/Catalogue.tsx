import type { ReactNode } from 'react';
import { IntlProvider, type IntlError } from 'use-intl';
import { en } from '../i18n/en/index.ts';
import { formats, type Messages } from '../i18n/messages.ts';

declare module 'use-intl' {
  interface AppConfig {
    Messages: Messages;
    Formats: typeof formats;
  }
}

const TIME_ZONE = new Intl.DateTimeFormat().resolvedOptions().timeZone;

/** Gives everything inside it the messages. */
export function Catalogue({ children, onError }: { children: ReactNode; onError?: (error: IntlError) => void }) {
  return (
    <IntlProvider locale="en" messages={en} formats={formats} timeZone={TIME_ZONE} onError={onError}>
      {children}
    </IntlProvider>
  );
}
