export { ChipsStrip, CompanionItems, FindRun, OrScreen } from './AtTable.tsx';
