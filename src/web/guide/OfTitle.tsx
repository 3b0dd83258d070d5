import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import type { Guide } from '../../guide/room.ts';
import { Catalogue } from '../app/Catalogue.tsx';
import { NoPage } from '../app/DeadEnds.tsx';
import { isGuided, useGuide } from './texts.ts';

type Show = (guide: Guide) => ReactNode;

function Loaded({ id, show }: { id: string; show: Show }) {
  const guide = useGuide(id);
  return <Catalogue title={guide.title}>{show(guide)}</Catalogue>;
}

/** A page about the title that the address names. */
export function OfTitle({ children }: { children: Show }) {
  const { title } = useParams();
  return isGuided(title) ? <Loaded key={title} id={title} show={children} /> : <NoPage />;
}
