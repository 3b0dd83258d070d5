import type { ReactNode } from 'react';
import type { Title } from '../../engine/index.ts';
import { COMPANION } from '../../i18n/companion/index.ts';
import { Catalogue } from '../app/Catalogue.tsx';

/** Adds the companion's messages, which the first screen does without. */
export const Texts = ({ title, children }: { title: Title; children: ReactNode }) => (
  <Catalogue title={title} more={COMPANION}>
    {children}
  </Catalogue>
);
