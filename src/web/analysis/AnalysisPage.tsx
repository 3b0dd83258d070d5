import { useStore } from '@nanostores/react';
import { useMemo, useState, type ComponentType } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { chronicleOf, storyOf } from '../../analysis/index.ts';
import { isPhysical, titleOf } from '../../engine/index.ts';
import type { GameSource, Help } from '../../play/index.ts';
import { Catalogue } from '../app/Catalogue.tsx';
import { useLanguage } from '../app/language.ts';
import { Page } from '../app/Page.tsx';
import { Button, LinkButton } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { Tabs } from '../../ui/Tabs.tsx';
import { Charts } from './charts/Charts.tsx';
import { Headline } from '../../report/Headline.tsx';
import { Money } from './money/Money.tsx';
import parts from '../../report/parts.module.css';
import { useQuery } from './query.ts';
import { ShareButton } from './ShareButton.tsx';
import { ReviewView } from './ReviewView.tsx';
import { Runs } from './runs/Runs.tsx';
import { StudyContext, type Study } from '../../report/study.ts';
import { momentAddress, studiedGame, StudiedGameContext } from './studied-game.ts';
import { Trains } from '../../report/Trains.tsx';
import { Branches } from './what-if/Branches.tsx';
import { WhatIf } from './what-if/WhatIf.tsx';
import { wordingFor } from '../../i18n/analysis-words.ts';
import { Worth } from '../../report/Worth.tsx';

/** `needs` is the help that a running game must allow. The rest shows only what the log tells everybody. */
const VIEWS = [
  { id: 'charts', View: Charts, needs: [] },
  { id: 'worth', View: Worth, needs: [] },
  { id: 'money', View: Money, needs: [] },
  { id: 'trains', View: Trains, needs: [] },
  { id: 'runs', View: Runs, needs: ['routes'] },
  { id: 'review', View: ReviewView, needs: ['routes', 'hints'] },
  { id: 'what-if', View: WhatIf, needs: ['routes', 'hints'] },
] as const satisfies readonly { id: string; View: ComponentType; needs: readonly (keyof Help)[] }[];

/** A real board tells nothing of routes, nor of what each train earned. */
const WITHOUT_MAP: readonly string[] = ['charts', 'worth', 'money'];

interface AnalysisPageProps {
  readonly source: Pick<GameSource, 'snapshot' | 'toSave'>;
  /** Of the game's table. */
  readonly address: string;
}

/** The analysis of a game, wherever it is kept. It holds still while the game goes on, until asked to catch up. */
export function AnalysisPage({ source, address }: AnalysisPageProps) {
  const t = useTranslations();
  const language = useLanguage();
  const query = useQuery();
  const { entry, game, help } = useStore(source.snapshot);
  const draw = () => ({ entry, studied: studiedGame(source, address) });
  const [drawn, setDrawn] = useState(draw);
  const { studied } = drawn;
  const chronicle = useMemo(() => chronicleOf(storyOf(studied.save)), [studied]);
  const study = useMemo(
    (): Study => ({
      chronicle,
      words: wordingFor(chronicle, language),
      linkTo: (moment, label) => <Link to={momentAddress(address, moment)}>{label}</Link>,
    }),
    [chronicle, language, address],
  );

  const allows = (kind: keyof Help) => !isPhysical(game) && (game.ending !== null || help[kind]);
  const views = isPhysical(game) ? VIEWS.filter((view) => WITHOUT_MAP.includes(view.id)) : VIEWS;
  const { id, View, needs } = views.find((view) => view.id === query.text('view')) ?? VIEWS[0];
  const catchUp = <Button onClick={() => setDrawn(draw)}>{t('analysis.refresh')}</Button>;
  return (
    <Catalogue title={titleOf(game)}>
      <Page title={t('analysis.of', { title: study.words.title })}>
        <StudiedGameContext value={studied}>
          <StudyContext value={study}>
            <div className={parts.stack}>
              <Headline
                actions={
                  <>
                    <LinkButton to={address}>{t('analysis.toTable')}</LinkButton>
                    <ShareButton withRuns={allows('routes')} withReview={allows('routes') && allows('hints')} />
                  </>
                }
              />
              {entry !== drawn.entry && (
                <Notice tone="info" actions={catchUp}>
                  {t('analysis.movedOn')}
                </Notice>
              )}
              <Branches studiedAs="branch" />
              <Tabs
                label={t('analysis.views.label')}
                className={parts.tabs}
                tabs={views.map((view) => ({ id: view.id, label: t(`analysis.views.${view.id}`) }))}
                selected={id}
                onSelect={(view) => query.set({ view })}
              >
                {needs.every(allows) ? (
                  <View key={studied.key} />
                ) : (
                  <Notice tone="info">{t('analysis.withheld')}</Notice>
                )}
              </Tabs>
            </div>
          </StudyContext>
        </StudiedGameContext>
      </Page>
    </Catalogue>
  );
}
