export { items, modifier } from '../../rules/placed-items.ts';
