/** A version vector: it tells a copy that came from another apart from one that has diverged, with no clock. */
import * as v from 'valibot';
import { whole } from '../../platform/schemas.ts';

/** How many changes each writer has made. A writer is one sitting, in one tab. */
export type Version = Readonly<Record<string, number>>;

export const idSchema = v.pipe(v.string(), v.regex(/^[a-z\d]{1,20}$/));
export const versionSchema: v.GenericSchema<unknown, Version> = v.record(idSchema, whole());

export const newId = () => crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);

export const raise = (version: Version, writer: string): Version => ({
  ...version,
  [writer]: (version[writer] ?? 0) + 1,
});

/** Whether `later` is `earlier`, or came from it. If neither includes the other, they have diverged. */
export const includes = (later: Version, earlier: Version) =>
  Object.entries(earlier).every(([writer, changes]) => (later[writer] ?? 0) >= changes);

/** The least version that includes them all. */
export function join(...versions: Version[]): Version {
  const joined: Record<string, number> = {};
  for (const [writer, changes] of versions.flatMap((version) => Object.entries(version)))
    joined[writer] = Math.max(joined[writer] ?? 0, changes);
  return joined;
}

/** A number to sort by, which follows the clock but still rises when the clock has been put back. */
export const orderAfter = (latest: number) => Math.max(Date.now(), latest + 1);
