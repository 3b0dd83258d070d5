export * from './moves.ts';
export { ANN, BEN, CY, DI, opening, position, type Position } from './position.ts';
export { Table } from './table.ts';
