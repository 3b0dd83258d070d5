import { useState } from 'react';
import { useNavigate } from 'react-router';
import type { BodyOf, Season } from '../../../protocol/index.ts';
import { Button } from '../../../ui/Button.tsx';
import { Card } from '../../../ui/Card.tsx';
import { Select, Switch } from '../../../ui/Field.tsx';
import { useMe } from '../account/session.ts';
import { Confirm } from '../Confirm.tsx';
import { call } from '../net/api.ts';
import { useAttempt } from '../net/attempt.tsx';
import shared from '../online.module.css';
import { PAGES } from '../pages.ts';
import { usePeopleWords } from '../words.ts';
import { Scoring, SeasonName } from './fields.tsx';

export interface SeasonProps {
  readonly season: Season;
  readonly onChange: (reply: { season: Season }) => void;
}

export function SeasonSettings({ season, onChange }: SeasonProps) {
  const t = usePeopleWords();
  const navigate = useNavigate();
  const person = useMe()?.id ?? '';
  const [asked, ask] = useState<'leave' | 'delete'>();
  const { id } = season;
  const isOrganiser = season.organiser?.id === person;
  async function part() {
    await (asked === 'leave'
      ? call('leaveSeason', { params: { id, person } })
      : call('deleteSeason', { params: { id } }));
    await navigate(PAGES.seasons, { replace: true });
  }
  return (
    <Card heading={t('seasons.manage')}>
      {isOrganiser && <Terms season={season} onChange={onChange} />}
      {isOrganiser && <Removal season={season} onChange={onChange} />}
      <div className={shared.row}>
        <Button onClick={() => ask('leave')}>{t('seasons.leave')}</Button>
        {isOrganiser && <Button onClick={() => ask('delete')}>{t('seasons.delete')}</Button>}
      </div>
      {asked && (
        <Confirm
          heading={t(`seasons.${asked}`)}
          label={t(`seasons.${asked}`)}
          danger
          work={part}
          onClose={() => ask(undefined)}
        >
          {t(`seasons.${asked}Text`)}
        </Confirm>
      )}
    </Card>
  );
}

function Terms({ season, onChange }: SeasonProps) {
  const t = usePeopleWords();
  const { run, submit, trouble } = useAttempt();
  const [name, setName] = useState(season.name);
  const set = (body: BodyOf<'setSeason'>) => async () =>
    onChange(await call('setSeason', { params: { id: season.id }, body }));
  return (
    <>
      <form className={shared.inline} onSubmit={submit(set({ name }))}>
        <SeasonName value={name} onChange={setName} />
        <Button type="submit" disabled={name.trim() === season.name}>
          {t('seasons.rename')}
        </Button>
      </form>
      <Scoring value={season.scoring} onChange={(scoring) => run(set({ scoring }))} />
      <Switch
        label={t('seasons.close')}
        hint={t('seasons.closeHint')}
        checked={season.closed}
        onChange={(closed) => run(set({ closed }))}
      />
      {trouble}
    </>
  );
}

function Removal({ season: { id, standings, organiser }, onChange }: SeasonProps) {
  const t = usePeopleWords();
  const [chosen, choose] = useState<string>();
  const [asking, setAsking] = useState(false);
  const others = standings?.map(({ person }) => person).filter((person) => person.id !== organiser?.id) ?? [];
  const member = others.find((person) => person.id === chosen) ?? others[0];
  if (!member) return null;
  const remove = async () => {
    await call('leaveSeason', { params: { id, person: member.id } });
    onChange(await call('season', { params: { id } }));
    setAsking(false);
  };
  return (
    <div className={shared.inline}>
      <Select
        label={t('seasons.member')}
        value={member.id}
        options={others.map((person) => ({ value: person.id, label: person.name }))}
        onChange={choose}
      />
      <Button onClick={() => setAsking(true)}>{t('seasons.remove')}</Button>
      {asking && (
        <Confirm
          heading={t('seasons.removeHeading', { name: member.name })}
          label={t('seasons.remove')}
          danger
          work={remove}
          onClose={() => setAsking(false)}
        >
          {t('seasons.removeText')}
        </Confirm>
      )}
    </div>
  );
}
