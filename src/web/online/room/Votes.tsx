import { useFormatter, useTranslations } from 'use-intl';
import type { Vote } from '../../../protocol/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useMe } from '../account/session.ts';
import { useConnection, useStanding } from '../game/context.ts';
import { call } from '../net/api.ts';
import { useAttempt } from '../net/attempt.tsx';
import styles from './Room.module.css';

/** What has been asked of the people at the table: to go public, or to give somebody their seat back. */
export function Votes() {
  return useStanding().view.votes.map((vote) => <VoteNotice key={vote.id} vote={vote} />);
}

function VoteNotice({ vote: { id: vote, by, seat, asked, declinedBy } }: { vote: Vote }) {
  const t = useTranslations();
  const format = useFormatter();
  const { id, invitation } = useConnection();
  const { view, online } = useStanding();
  const me = useMe();
  const { run, trouble } = useAttempt();
  const answer = (agree: boolean, label: string) => (
    <Button
      small
      look={agree ? 'primary' : 'plain'}
      onClick={() => run(() => call('vote', { params: { id, vote }, body: { agree, invitation } }))}
    >
      {label}
    </Button>
  );
  const isMine = by.id === me?.id;
  const isAboutMe = seat !== null && view.you.seats.includes(seat);
  const present = asked.filter((person) => seat === null || online.includes(person.id));
  // Whoever has agreed to a claim can see it through once those who have not are gone.
  const mayAnswer =
    asked.some((person) => person.id === me?.id) || (!isMine && present.length === 0 && view.you.seats.length > 0);
  const players = format.list(
    (present.length > 0 ? present : asked).map(({ name }) => name),
    { type: present.length > 0 ? 'conjunction' : 'disjunction' },
  );
  const terms = { name: by.name, seat: view.seats[seat ?? -1]?.name ?? '' };

  function notice() {
    if (declinedBy) {
      return (
        <Notice tone="info" actions={answer(false, t('common.close'))}>
          {t('seats.request.declined', { player: declinedBy.name })}
        </Notice>
      );
    }
    if (isAboutMe) {
      return (
        <Notice tone="warning" actions={answer(false, t('seats.request.decline'))}>
          {t('online.votes.yours', terms)}
        </Notice>
      );
    }
    const what = t(
      seat === null ? 'online.votes.public' : isMine ? 'online.votes.myClaim' : 'online.votes.claim',
      terms,
    );
    if (!mayAnswer) {
      return (
        <Notice
          tone="info"
          heading={t('seats.request.waiting', { players })}
          actions={isMine && answer(false, t('seats.request.withdraw'))}
        >
          {what}
        </Notice>
      );
    }
    const actions = (
      <>
        {answer(false, t('seats.request.decline'))}
        {answer(true, t('seats.request.agree'))}
      </>
    );
    return (
      <Notice tone="warning" heading={t('online.votes.heading')} actions={actions}>
        {what}
      </Notice>
    );
  }
  return (
    <div className={styles.vote}>
      {notice()}
      {trouble}
    </div>
  );
}
