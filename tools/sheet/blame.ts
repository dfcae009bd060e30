import { getSystemErrorMap } from 'node:util';
import { Refusal } from '../../src/shell/refusal.ts';

/** Puts a file's name on any refusal or system error that its work meets. Bugs pass unchanged. */
export async function blaming<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    const cause = error instanceof Refusal ? message : getSystemErrorMap().get(errno)?.[1];
    throw cause ? new Refusal(`${path}: ${cause}`) : error;
  }
}
