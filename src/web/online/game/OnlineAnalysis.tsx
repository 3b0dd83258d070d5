import { Navigate } from 'react-router';
import type { GameSource } from '../../../play/index.ts';
import { links } from '../../../protocol/index.ts';
import { AnalysisPage } from '../../analysis/AnalysisPage.tsx';
import { useStanding } from './context.ts';
import { useOwnNotes } from './own-notes.ts';

function Annotated({ source, address }: { source: GameSource; address: string }) {
  return <AnalysisPage source={useOwnNotes(source)} address={address} />;
}

export function OnlineAnalysis() {
  const { view, source } = useStanding();
  const address = links.game(view.id);
  return source ? <Annotated source={source} address={address} /> : <Navigate to={address} replace />;
}
