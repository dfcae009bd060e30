import * as v from 'valibot';

export const whole = ({ min = 0, max = Number.MAX_SAFE_INTEGER }: { min?: number; max?: number } = {}) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const timeSchema = whole({ max: 8e15 });
