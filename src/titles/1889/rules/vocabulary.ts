import type { Vocabulary } from '../../../engine/title/vocabulary.ts';

export interface Vocabulary1889 extends Record<Exclude<keyof Vocabulary, 'steps' | 'refusals'>, never> {
  readonly steps: 'seller-tile';
  readonly refusals: 'port-only' | 'port-not-now' | 'port-not-on-site' | 'bank-after-sale';
}

declare module '../../../engine/title/vocabulary.ts' {
  interface Vocabularies {
    readonly '1889': Vocabulary1889;
  }
}
