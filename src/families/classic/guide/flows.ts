export const flows = [
  { id: 'buying', from: 'players', to: 'bank' },
  { id: 'capital', from: 'bank', to: 'corporations' },
  { id: 'income', from: 'bank', to: 'players' },
  { id: 'building', from: 'corporations', to: 'bank' },
  { id: 'private', from: 'corporations', to: 'players' },
  { id: 'rescue', from: 'players', to: 'corporations' },
] as const;

export type FlowId = (typeof flows)[number]['id'];
