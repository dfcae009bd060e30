import { words } from '../../../shell/words.ts';
import { describeMedal, describeTarget } from './describe.ts';
import './medals.css';
import { MEDALS, type Medal, type Targets as Scores } from './medals.ts';
import { medalWords } from './words.ts';

/** A square hole, a crescent and a star, so that they differ without their colours. */
const EMBLEMS: Record<Medal, string> = {
  bronze: 'M-2.6-2.6H2.6V2.6H-2.6Z',
  silver: 'M2-5A5.2 5.2 0 1 0 5 2.4A4.6 4.6 0 0 1 2-5Z',
  gold: 'M0-6.4 1.8-2.3 6.1-2 2.8 1 3.8 5.2 0 2.9-3.8 5.2-2.8 1-6.1-2-1.8-2.3Z',
};

export function MedalMark({ medal, label }: { medal: Medal | undefined; label?: string }) {
  if (!medal) return null;
  return (
    <svg
      class={`medal ${medal}`}
      viewBox="-10 -10 20 24"
      role="img"
      aria-label={label ?? describeMedal(medal)}
    >
      <path class="ribbon" d="M-5 4-7.5 13.5-3.5 12 0 8 3.5 12 7.5 13.5 5 4Z" />
      <circle r="9" />
      <path class="emblem" d={EMBLEMS[medal]} />
    </svg>
  );
}

/** The three medals and their scores. Those that `score` has not earned are only outlines. */
export function Targets({ targets, score = 0 }: { targets: Scores; score?: number }) {
  return (
    <ul class="medal-targets">
      {MEDALS.map((medal) => {
        const [isEarned, target] = [score >= targets[medal], describeTarget(targets, medal)];
        return (
          <li key={medal} class={isEarned ? 'earned' : ''}>
            <MedalMark medal={medal} label={isEarned ? medalWords.earned(target) : target} />
            <span aria-hidden="true">{words.number(targets[medal])}</span>
          </li>
        );
      })}
    </ul>
  );
}
