import { written } from '../../shell/i18n/format.ts';

export const fullDate = written({ day: 'numeric', month: 'long', year: 'numeric' });

/** What befell a snake. The player goes unnamed, as Japanese leaves "you" unsaid. */
export const befell = (event: string) => (who?: string) => (who ? `${who}が${event}` : event);

export const ranInto = (thing: string) => befell(`${thing}にぶつかった。`);
