import { alteredCode } from '../../shell/code.ts';
import { withProgress } from '../../shell/progress.tsx';
import { type Timeline, traceTimeline } from '../play/timeline.ts';
import { loadModifiers } from '../rules/modifiers/index.ts';
import type { RunRecord } from '../rules/record.ts';

export async function openTimeline(record: RunRecord, left: AbortSignal): Promise<Timeline> {
  await loadModifiers(record.setup.mods);
  const timeline = await withProgress(traceTimeline(record), left);
  // The rules ended it before its record does.
  if (timeline.last.steps !== record.steps) throw alteredCode();
  return timeline;
}
