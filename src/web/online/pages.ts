import { links } from '../../protocol/links.ts';

/** The pages to which only the app itself links. */
export const PAGES = {
  create: `${links.lobby}/new`,
  account: `${links.lobby}/account`,
  analysis: (id: string) => `${links.game(id)}/analysis`,
} as const;
