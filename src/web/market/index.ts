export { MarketView } from './MarketView.tsx';
