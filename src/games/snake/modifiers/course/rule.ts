/** A puzzle's placed items, on a board that keeps its clock. Its goal is the number of its meals. */
export { items, modifier } from '../../rules/placed-items.ts';
