import { alteredCode } from '../../../../shell/links/code.ts';
import { withProgress } from '../../../../shell/ui/progress.tsx';
import { loadModifiers } from '../../rules/modifiers.ts';
import type { RunRecord } from '../../rules/record.ts';
import { type Timeline, traceTimeline } from '../../run/timeline.ts';

export async function openTimeline(record: RunRecord, left: AbortSignal): Promise<Timeline> {
  await loadModifiers(record.setup.mods);
  const timeline = await withProgress(traceTimeline(record), left);
  // The rules ended it before its record does.
  if (timeline.last.steps !== record.steps) throw alteredCode();
  return timeline;
}
