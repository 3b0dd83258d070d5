import type { Command } from 'commander';

export function addArena(_program: Command): void {}
