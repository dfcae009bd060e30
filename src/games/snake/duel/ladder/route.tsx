import { read } from '../../../../platform/database.ts';
import { Refusal } from '../../../../shell/refusal.ts';
import type { Route } from '../../../../shell/screen.ts';
import { LadderPage } from './ladder-page.tsx';
import { readClimb } from './progress.ts';
import { LADDER_LINK, RUNGS, rungLink } from './rungs.ts';
import { ladderWords as text } from './words.ts';

export const route: Route = async (visit) => {
  const climb = await read(readClimb);
  if (!visit.rest) return { page: <LadderPage climb={climb} /> };

  const toLadder = { link: LADDER_LINK, label: text.title };
  const step = climb.steps.find(({ rung }) => String(rung.number) === visit.rest);
  if (!step) throw new Refusal(text.noSuchRival(visit.rest, RUNGS.length), toLadder);
  const { rung, isOpen } = step;
  if (!isOpen) throw new Refusal(text.beatFirst(text.rivals[RUNGS[rung.number - 2]!.rival].name), toLadder);
  return (await import('../duel-session.ts')).openDuel(rung.duel, rungLink(rung), visit);
};
