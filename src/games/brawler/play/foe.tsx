import { brawlerWords as text } from '../words.ts';
import type { Soldier } from './introductions.ts';
import { FullLength } from './portrait.tsx';

/** A soldier, and how to answer him. */
export function Foe({ kind }: { kind: Soldier }) {
  return (
    <div class="foe">
      <FullLength kind={kind} />
      <p>
        <b>{text.fighters[kind]}</b> {text.answers[kind]}
      </p>
    </div>
  );
}
