// The browser tests know how to work the table. They have no types, so what the benchmark uses of them is declared here.
import type { Page } from '@playwright/test';
import type { Action } from '../src/engine/index.ts';
import type { Match } from '../src/play/index.ts';

interface Controls {
  readonly DESKTOP: { width: number; height: number };
  readonly dropPressGuard: (page: Page) => Promise<void>;
  readonly importMatch: (page: Page, match: Match) => Promise<void>;
  readonly move: (page: Page, match: Match, actions: Action | readonly Action[]) => Promise<void>;
}

const KIT = new URL('../tests/browser/kit/table.ts', import.meta.url);

export const { DESKTOP, dropPressGuard, importMatch, move } = (await import(KIT.href)) as Controls;
