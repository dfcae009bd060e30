import { MEDALS, type Medal, type Targets, medalFor } from './medals.ts';
import { medalWords as text } from './words.ts';

export const describeMedal = (medal: Medal) => text.medal(text.names[medal]);

export const describeTarget = (targets: Targets, medal: Medal) =>
  text.target(text.names[medal], targets[medal]);

export const describeTargets = (targets: Targets) =>
  MEDALS.map((medal) => describeTarget(targets, medal)).join(' · ');

/** All three scores at first, and then the medal that has been reached and the next to go for. */
export function describeChase(targets: Targets, score: number): string {
  if (score === 0) return text.targets(MEDALS.map((medal) => targets[medal]));
  const [reached, next] = [medalFor(targets, score), MEDALS.find((medal) => score < targets[medal])];
  return [reached && text.reached(text.names[reached]), next && describeTarget(targets, next)]
    .filter(Boolean)
    .join(' ');
}
