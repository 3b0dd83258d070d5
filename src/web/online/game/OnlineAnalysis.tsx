import { Navigate } from 'react-router';
import { links } from '../../../protocol/index.ts';
import { AnalysisPage } from '../../analysis/AnalysisPage.tsx';
import { useStanding } from './context.ts';

export function OnlineAnalysis() {
  const { view, source } = useStanding();
  const address = links.game(view.id);
  return source ? <AnalysisPage source={source} address={address} /> : <Navigate to={address} replace />;
}
