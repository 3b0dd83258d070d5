import { Navigate, useLoaderData, useParams } from 'react-router';
import { must } from '../../engine/index.ts';
import { addressOf } from '../local/admit.ts';
import type { Loaded } from '../local/load.ts';
import { AnalysisPage } from './AnalysisPage.tsx';

/** The analysis of a game that is kept in this browser. Where it cannot be opened, its table says why. */
export function LocalAnalysis() {
  const loaded = useLoaderData<Loaded>();
  const address = addressOf(encodeURIComponent(must(useParams().id)));
  if (loaded.kind !== 'game') return <Navigate to={address} replace />;
  return <AnalysisPage key={loaded.key} source={loaded.source} address={address} />;
}
