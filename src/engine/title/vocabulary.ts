/** The names that a family of titles adds to the engine's own. */
export interface Vocabulary {
  readonly steps: string;
  readonly refusals: string;
  readonly payments: string;
  readonly endings: string;
  readonly corporations: string;
  readonly cards: string;
  /** Why a corporation may have to pick a city for a station. */
  readonly cityPicks: string;
  /** What happens by itself, and has a rule to cite. */
  readonly topics: string;
}

/** By family. Each declares its own here from its folder, so that every union is closed and yet in no one file. */
export interface Vocabularies {
  readonly core: Record<keyof Vocabulary, never>;
}

export type Added<K extends keyof Vocabulary> = Vocabularies[keyof Vocabularies][K];
