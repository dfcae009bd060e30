import * as v from 'valibot';
import { whole } from '../../../platform/schemas.ts';
import { alteredCode } from '../../../shell/links/code.ts';
import { Refusal } from '../../../shell/refusal.ts';
import type { RunRecord } from '../rules/record.ts';
import type { RunStats } from '../run/stats.ts';
import { readPayload, writePayload } from './link-payload.ts';
import { readTurns, writeTurns } from './turn-bytes.ts';
import { runWords } from './words.ts';

const KIND = 'r';
const MOST_STEPS = 5_000_000;
const flag = v.picklist([0, 1]);

/** It carries no score: whoever opens it plays it through the rules. */
export interface SharedRun {
  readonly record: RunRecord;
  readonly stats: Pick<RunStats, 'assisted' | 'rewound'>;
}

function checkSteps(steps: number): void {
  if (steps > MOST_STEPS) throw new Refusal(runWords.tooManySteps(MOST_STEPS));
}

export async function writeRunCode({ record: { setup, steps, turns }, stats }: SharedRun): Promise<string> {
  checkSteps(steps);
  const details = [steps, Number(stats.assisted), Number(stats.rewound)];
  return writePayload(KIND, { setup, details, bytes: writeTurns(turns, setup.starts.length) });
}

export async function readRunCode(code: string): Promise<SharedRun> {
  const { setup, details, bytes } = await readPayload(KIND, code, v.tuple([whole(), flag, flag]));
  const [steps, assisted, rewound] = details;
  checkSteps(steps);
  const turns = readTurns(bytes, setup.starts.length, steps);
  if (!turns) throw alteredCode();
  return { record: { setup, steps, turns }, stats: { assisted: !!assisted, rewound: !!rewound } };
}
