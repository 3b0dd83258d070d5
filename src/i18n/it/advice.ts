export { advice } from '../en/advice.ts';
