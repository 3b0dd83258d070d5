export { closedChoices } from './closed.ts';
export { closedOnHex } from './closed-places.ts';
export { effectsOf, gainsOf, type Effect } from './effects.ts';
export { forcedPurchases, riskOf, type ForcedPurchase } from './forced.ts';
export { runAfter, type Prospect } from './prospect.ts';
export { recentSkips } from './skips.ts';
export type { Closed } from './why-none.ts';
