import { links } from '../../protocol/links.ts';

/** The pages to which only the app itself links. */
export const PAGES = {
  create: `${links.lobby}/new`,
  account: `${links.lobby}/account`,
  recover: `${links.lobby}/recover`,
  ratings: `${links.lobby}/ratings`,
  seasons: `${links.lobby}/seasons`,
  season: (id: string) => `${links.lobby}/seasons/${id}`,
  person: (id: string) => `${links.lobby}/people/${id}`,
  analysis: (id: string) => `${links.game(id)}/analysis`,
} as const;
