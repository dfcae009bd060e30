import { findSave } from '../../../shell/saves/finding.ts';
import type { Visit } from '../../../shell/screen.ts';
import { openMatch } from '../play/routes.ts';
import { runKind } from '../storage/saves.ts';
import { drawingOf } from './earlier-drawings.ts';
import { journeyMatch } from './journey-match.tsx';
import type { Earned, JourneyLevel } from './levels.ts';
import { linkTo } from './links.ts';

/** Resumes the level's unfinished run, as it was drawn then, or begins one. */
export async function openLevel(entry: JourneyLevel, earned: Earned, visit: Visit) {
  const link = linkTo(entry);
  const save = visit.fresh ? undefined : await findSave(runKind, link);
  const earlier = save && drawingOf(entry, save.state.setup);
  const match = journeyMatch(earlier ?? entry, earned);
  // A screen keeps one board, so the run after one on an earlier drawing needs a new screen.
  return openMatch(earlier ? { ...match, successor: () => link } : match, visit);
}
