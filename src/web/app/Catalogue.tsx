import { createContext, useMemo, type ReactNode } from 'react';
import { IntlProvider, type IntlError } from 'use-intl';
import type { Title } from '../../engine/index.ts';
import { catalogueOf, type Catalogue as Compiled } from '../../i18n/catalogue.ts';
import type { Locale } from '../../i18n/locale.ts';
import type { Messages, MessageTree } from '../../i18n/messages.ts';
import { useLanguage } from './language.ts';

declare module 'use-intl' {
  interface AppConfig {
    Locale: Locale;
    Messages: Messages;
    Formats: Compiled['formats'];
  }
}

const TIME_ZONE = new Intl.DateTimeFormat().resolvedOptions().timeZone;

/** The title whose messages are in force, if any. */
export const TitleContext = createContext<Title | undefined>(undefined);

interface CatalogueProps {
  /** Adds this title's messages and its family's, and gives amounts its currency. */
  readonly title?: Title;
  /** Further topics, in each language, which a page has brought with it. */
  readonly more?: Readonly<Record<Locale, MessageTree>>;
  readonly onError?: (error: IntlError) => void;
  readonly children: ReactNode;
}

/** Gives everything inside it the messages, in the reader's language. */
export function Catalogue({ title, more, onError, children }: CatalogueProps) {
  const spoken = useLanguage();
  const language = useMemo(
    () => (more ? { ...spoken, messages: { ...spoken.messages, ...more[spoken.locale] } } : spoken),
    [spoken, more],
  );
  const { locale, messages, formats } = catalogueOf(language, title);
  return (
    <IntlProvider locale={locale} messages={messages} formats={formats} timeZone={TIME_ZONE} onError={onError}>
      <TitleContext value={title}>{children}</TitleContext>
    </IntlProvider>
  );
}
