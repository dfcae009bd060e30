import { Options } from '../../../../shell/ui/fields.tsx';
import { words } from '../../../../shell/words.ts';
import type { Setup } from '../../rules/setup.ts';
import { type Choice, foodsThatFit, setupOf } from '../../setups/choice.ts';
import { modeWords as text } from './words.ts';

const GOALS = [25, 50, 100];

/** On another board, a full board is still a full board, and so is a goal that no longer fits. */
export function withFittingGoal(next: Choice, before: Setup): Choice {
  if (!next.goal) return next;
  const most = foodsThatFit(setupOf(next, 0));
  return { ...next, goal: next.goal === foodsThatFit(before) ? most : Math.min(next.goal, most) };
}

export function GoalField({ setup, onChange }: { setup: Setup; onChange: (goal?: number) => void }) {
  const most = foodsThatFit(setup);
  // A link may have chosen any other.
  const goals = [...new Set([0, ...GOALS, setup.goal, most])].filter((goal) => goal <= most);
  const nameOf = (goal: number) => (goal === most ? text.fullBoard : words.number(goal));
  return (
    <div class="explained">
      <Options
        label={text.goal}
        options={goals.toSorted((a, b) => a - b)}
        isPicked={(goal) => goal === setup.goal}
        onPick={(goal) => onChange(goal || undefined)}
      >
        {(goal) => (goal ? nameOf(goal) : text.noGoal)}
      </Options>
      {setup.goal > 0 && <p class="aside">{text.aboutGoal(setup.goal)}</p>}
    </div>
  );
}
