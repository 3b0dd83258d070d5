import { useTranslations } from 'use-intl';
import { optionWords, rulesWords } from '../../../i18n/listings.ts';
import { findListing } from '../../titles/listings.ts';
import { useStanding } from '../game/context.ts';
import { MINUTE, useDurations } from '../time.ts';
import { usePeopleWords } from '../words.ts';
import styles from './Room.module.css';

/** What somebody who sits down agrees to. */
export function Terms() {
  const t = useTranslations();
  const say = usePeopleWords();
  const { span } = useDurations();
  const { title, revision, followSite, settings, options, uploaded, play } = useStanding().view;
  const { clock } = settings;
  const { help } = play ?? settings;
  return (
    <ul className={styles.terms}>
      <li>
        {followSite || revision === findListing(title)?.revision
          ? t('online.terms.rules', { rules: rulesWords(t, title, followSite).name })
          : t('online.terms.olderRules')}
      </li>
      <li>{t(`lobby.settings.${settings.visibility}Hint`)}</li>
      <li>{say('table.expects', { pace: t(`lobby.paces.${settings.pace}`) })}</li>
      <li>
        {clock
          ? t('online.terms.clock', {
              time: span(clock.minutes * MINUTE),
              seconds: clock.incrementSeconds,
              increment: span(clock.incrementSeconds * 1000),
            })
          : t('online.terms.noClock')}
      </li>
      {clock?.bot && <li>{t('online.terms.standIn')}</li>}
      <li>{t('online.terms.absence', { time: span(settings.absenceMinutes * MINUTE) })}</li>
      <li>{settings.rated ? say('table.ratedTerms') : t(help.hints ? 'online.terms.help' : 'online.terms.noHelp')}</li>
      {!help.routes && <li>{t('online.terms.noRoutes')}</li>}
      {!play && (
        <li>
          {t(uploaded ? 'online.terms.uploaded' : settings.shuffle ? 'online.terms.drawn' : 'online.terms.inOrder')}
        </li>
      )}
      {Object.keys(options).map((id) => options[id] && <li key={id}>{optionWords(t, title, id).name}</li>)}
    </ul>
  );
}
