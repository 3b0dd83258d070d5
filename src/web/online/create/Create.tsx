import { useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { TABLE_LEVELS } from '../../../bots/level.ts';
import { titleName } from '../../../i18n/listings.ts';
import { links, STANDARD_SETTINGS, type GameView, type Settings } from '../../../protocol/index.ts';
import { freshId, freshSeed, MAX_SEED } from '../../chance.ts';
import { OptionsField, optionsFor, RulesField, SeedField, TitleField } from '../../home/SetupFields.tsx';
import { Button } from '../../../ui/Button.tsx';
import { Card } from '../../../ui/Card.tsx';
import { Icon } from '../../../ui/Icon.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { NameField } from '../account/NameField.tsx';
import { introduce, useMe } from '../account/session.ts';
import type { Brought } from '../MoveOnline.tsx';
import { call } from '../net/api.ts';
import { useAttempt } from '../net/attempt.tsx';
import shared from '../online.module.css';
import { Screen } from '../Screen.tsx';
import { USUAL_TITLE } from '../../titles/listings.ts';
import styles from './Create.module.css';
import { planOf, SeatPlans, type Draft } from './SeatPlans.tsx';
import { SettingsFields } from './SettingsFields.tsx';

const OPEN: Draft = { taker: 'open', name: '' };
const MINE: Draft = { taker: 'mine', name: '' };

/** Hosts a new game, or the one that `MoveOnline` brought. */
export function Create() {
  const brought = useLocation().state as Brought | null;
  return brought ? <Upload {...brought} /> : <NewGame />;
}

function NewGame() {
  const t = useTranslations('lobby.create');
  const say = useTranslations('saving.newGame');
  const [title, setTitle] = useState(USUAL_TITLE);
  const [followSite, setFollowSite] = useState(false);
  const [chosen, setChosen] = useState<Readonly<Record<string, boolean>>>({});
  const [seats, setSeats] = useState<readonly Draft[]>([MINE, OPEN, OPEN, OPEN]);
  const [seed, setSeed] = useState(() => String(freshSeed()));
  const options = optionsFor(title, chosen);
  const badSeed = title.shuffled && !(/^\d+$/.test(seed.trim()) && Number(seed) <= MAX_SEED);
  const counts = title.seatings.map(({ players }) => players);

  function host(form: Hosting) {
    // My first seat goes by my own name.
    const own = seats.findIndex(({ taker }) => taker === 'mine');
    const plans = seats.map((seat, index) => planOf(index === own ? MINE : seat));
    return call('createGame', {
      body: {
        title: title.id,
        followSite,
        options,
        seed: title.shuffled ? Number(seed) : undefined,
        seats: plans,
        ...form,
      },
    });
  }

  return (
    <Screen heading={t('heading')} about={t('about')}>
      <HostForm
        label={t('submit')}
        host={host}
        flaw={badSeed ? say('badSeed', { max: MAX_SEED }) : undefined}
        game={
          <>
            <TitleField value={title} onChange={setTitle} />
            <RulesField title={title} value={followSite} onChange={setFollowSite} />
            <OptionsField title={title} value={options} onChange={setChosen} />
            {title.shuffled && <SeedField value={seed} onChange={setSeed} />}
          </>
        }
      >
        <SeatPlans value={seats} onChange={setSeats} fewest={Math.min(...counts)} />
        {seats.length < Math.max(...counts) && (
          <div>
            <Button onClick={() => setSeats([...seats, OPEN])}>
              <Icon name="plus" />
              {t('add')}
            </Button>
          </div>
        )}
      </HostForm>
    </Screen>
  );
}

function Upload({ save, bots }: Brought) {
  const t = useTranslations();
  const { title, players } = save.setup;
  const [seats, setSeats] = useState<readonly Draft[]>(
    players.map((name, seat) => ({
      name,
      taker: TABLE_LEVELS.find((level) => level === bots[seat]) ?? (seat === bots.indexOf(null) ? 'mine' : 'open'),
    })),
  );
  const host = (form: Hosting) => call('uploadGame', { body: { save, seats: seats.map(planOf), ...form } });
  return (
    <Screen heading={t('lobby.upload.heading', { title: titleName(t, title) })} about={t('lobby.upload.about')}>
      <HostForm
        label={t('lobby.upload.submit')}
        host={host}
        suggested={seats.find(({ taker }) => taker === 'mine')?.name}
      >
        <SeatPlans value={seats} onChange={setSeats} />
      </HostForm>
    </Screen>
  );
}

interface Hosting {
  /** The same for every press, so that one whose reply was lost does not make a second game. */
  readonly id: string;
  readonly settings: Settings;
}

interface HostFormProps {
  readonly label: string;
  readonly host: (form: Hosting) => Promise<{ view: GameView }>;
  /** The fields that choose the game, unless it has begun. */
  readonly game?: ReactNode;
  /** Why the form cannot be sent as it is. */
  readonly flaw?: string | undefined;
  /** A name for a host who has none yet. */
  readonly suggested?: string | undefined;
  /** The seats. */
  readonly children: ReactNode;
}

function HostForm({ label, host, game, flaw, suggested = '', children }: HostFormProps) {
  const t = useTranslations('lobby.create');
  const navigate = useNavigate();
  const me = useMe();
  const { submit, trouble } = useAttempt();
  const [typed, setTyped] = useState<string>();
  const [settings, setSettings] = useState<Settings>({ ...STANDARD_SETTINGS, shuffle: Boolean(game) });
  const [id] = useState(freshId);
  const name = typed ?? suggested;
  async function create() {
    if (flaw) return;
    if (!me) await introduce(name);
    const { view } = await host({ id, settings });
    await navigate(links.game(view.id), { replace: true });
  }
  return (
    <form className={shared.columns} onSubmit={submit(create)}>
      <div className={shared.loose}>
        {game && <Card heading={t('game')}>{game}</Card>}
        <Card heading={t('seats')}>
          {!me && <NameField value={name} onChange={setTyped} />}
          {children}
        </Card>
      </div>
      <div className={shared.loose}>
        <Card heading={t('table')}>
          <SettingsFields value={settings} onChange={setSettings} uploaded={!game} />
        </Card>
        {flaw ? <Notice tone="danger">{flaw}</Notice> : trouble}
        <Button type="submit" look="primary" className={styles.submit}>
          {label}
        </Button>
      </div>
    </form>
  );
}
