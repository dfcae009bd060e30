/** The yard's list of moves, ticked off as player one does each. */
import type { Stats } from './setup.ts';
import type { Brawl } from './state.ts';

const SHARED_MOVES = [
  'run',
  'attack',
  'bigAttack',
  'jump',
  'jumpAttack',
  'dash',
  'grab',
  'throw',
  'juggle',
  'recover',
  'skill',
  'super',
] as const;
export type LessonMove = (typeof SHARED_MOVES)[number] | NonNullable<Stats['talent']>;

export interface Lesson {
  readonly moves: readonly LessonMove[];
  readonly done: LessonMove[];
}

export const lessonFor = ({ talent }: Stats): Lesson => ({
  moves: talent ? [...SHARED_MOVES, talent] : SHARED_MOVES,
  done: [],
});

export function watchLesson({ lesson, heroes: [hero], events }: Brawl): void {
  if (!lesson) return;
  const juggles = events.some((event) => event.type === 'hit' && event.by === hero.id && event.juggle > 0);
  for (const move of lesson.moves) {
    if (lesson.done.includes(move) || !(move === 'juggle' ? juggles : move === hero.action)) continue;
    lesson.done.push(move);
    events.push({ type: 'learnt', move });
  }
}
