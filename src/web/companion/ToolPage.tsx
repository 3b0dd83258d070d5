import type { ReactNode } from 'react';
import { useLoaderData, useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { findTitle, type Title } from '../../engine/index.ts';
import { titleName } from '../../i18n/listings.ts';
import { Select } from '../../ui/Field.tsx';
import { NoPage } from '../app/DeadEnds.tsx';
import { Page } from '../app/Page.tsx';
import { LISTINGS } from '../titles/listings.ts';
import styles from './companion.module.css';
import { Texts } from './Texts.tsx';

interface Props {
  readonly tool: 'lastRounds' | 'bestRun';
  readonly path: string;
  readonly wide?: boolean;
  readonly children: (title: Title) => ReactNode;
}

/** A tool's frame: its name, and the choice of a title. */
export function ToolPage({ tool, path, wide, children }: Props) {
  const t = useTranslations();
  const navigate = useNavigate();
  const title = findTitle(useLoaderData<string>());
  if (!title) return <NoPage />;
  const name = t(`home.tools.${tool}`);
  return (
    <Page title={name} wide={wide}>
      <div className={styles.head} data-wide={wide}>
        <h1>{name}</h1>
        <Select
          hideLabel
          label={t('home.tools.title')}
          value={title.id}
          options={LISTINGS.map(({ id }) => ({ value: id, label: titleName(t, id) }))}
          onChange={(id) => void navigate(`${path}/${id}`, { replace: true })}
        />
      </div>
      <Texts key={title.id} title={title}>
        {children(title)}
      </Texts>
    </Page>
  );
}
