import * as v from 'valibot';
import { whole } from '../../../platform/schemas.ts';
import { alteredCode } from '../../../shell/links/code.ts';
import { Refusal } from '../../../shell/refusal.ts';
import { keepingWords } from '../../../shell/saves/words.ts';
import type { RunRecord } from '../rules/record.ts';
import type { Facts } from '../run/stats.ts';
import { readParcel, writeParcel } from './link-payload.ts';
import { readTurns, writeTurns } from './turn-bytes.ts';

const KIND = 'r';
const MOST_STEPS = 5_000_000;
const flag = v.picklist([0, 1]);

/** It carries no score: whoever opens it plays it through the rules. */
export interface SharedRun {
  readonly record: RunRecord;
  readonly facts: Pick<Facts, 'assisted' | 'rewound'>;
}

function checkSteps(steps: number): void {
  if (steps > MOST_STEPS) throw new Refusal(keepingWords.badCode.tooManySteps(MOST_STEPS));
}

export async function writeRunCode({ record: { setup, steps, turns }, facts }: SharedRun): Promise<string> {
  checkSteps(steps);
  const details = [steps, Number(facts.assisted), Number(facts.rewound)];
  return writeParcel(KIND, { setup, details, bytes: writeTurns(turns, setup.starts.length) });
}

export async function readRunCode(code: string): Promise<SharedRun> {
  const { setup, details, bytes } = await readParcel(KIND, code, v.tuple([whole(), flag, flag]));
  const [steps, assisted, rewound] = details;
  checkSteps(steps);
  const turns = readTurns(bytes, setup.starts.length, steps);
  if (!turns) throw alteredCode();
  return { record: { setup, steps, turns }, facts: { assisted: !!assisted, rewound: !!rewound } };
}
