import * as v from 'valibot';

export const whole = ({ min = 0, max = Number.MAX_SAFE_INTEGER }: { min?: number; max?: number } = {}) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

export const timeSchema = whole({ max: 8e15 });

/** For a schema that changes nothing, such as by filling in a default. */
export const fits =
  <T>(schema: v.GenericSchema<unknown, T>) =>
  (json: unknown): json is T =>
    v.is(schema, json);
