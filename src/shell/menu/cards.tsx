import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { StorageError } from '../../platform/storage.ts';
import type { LeadEntry } from '../feature.ts';
import { number } from '../i18n/format.ts';
import { navigate } from '../router.ts';
import { Icon } from '../ui/icon.tsx';
import { menuWords } from './words.ts';

/** Reads without holding up the menu. It is `null` where there is nothing to tell, or storage has failed. */
function useStored<T>(readIt?: () => Promise<T | undefined>): T | null | undefined {
  const [value, setValue] = useState<T | null | undefined>(readIt ? undefined : null);
  useLayoutEffect(() => {
    void readIt?.().then(
      (found) => setValue(found ?? null),
      (error: unknown) => {
        setValue(null);
        if (!(error instanceof StorageError)) throw error;
      },
    );
  }, []);
  return value;
}

/** Its title alone names it, for voice control, and the rest is read out as its description. */
export function LeadCard({ entry }: { entry: LeadEntry }) {
  const { link, label, about, Picture } = entry;
  const progress = useStored(entry.progress);
  const id = useId();
  return (
    <button
      type="button"
      class="button lead-card"
      aria-describedby={`${id} ${id}-tag`}
      onClick={() => navigate(link)}
    >
      <span class="picture" aria-hidden="true">
        <Picture />
      </span>
      <b>{label}</b>
      <small id={id} aria-hidden="true">
        {progress !== undefined && (progress?.line ?? about)}
      </small>
      <span id={`${id}-tag`} class="tag" aria-hidden="true">
        {progress?.tag}
      </span>
    </button>
  );
}

async function readLastWaiting() {
  const { readWaiting, listingOfSave } = await import('../saves/waiting.ts');
  const saves = await readWaiting();
  return saves[0] && { ...(await listingOfSave(saves[0])), count: saves.length };
}

/** It grows to show the game that was left last. */
export function ContinueCard() {
  const waiting = useStored(readLastWaiting);
  const id = useId();
  return (
    <button
      type="button"
      class={waiting ? 'button waiting' : 'button tool'}
      aria-describedby={waiting ? id : undefined}
      onClick={() => navigate('#/continue')}
    >
      {waiting ? (
        <span class="badge" aria-hidden="true">
          {waiting.badge}
        </span>
      ) : (
        <Icon name="play" />
      )}
      <span>{menuWords.continue}</span>
      {waiting && (
        <small id={id} aria-hidden="true">
          {waiting.title}
        </small>
      )}
      {waiting && waiting.count > 1 && (
        <span class="tag" aria-hidden="true">
          {number(waiting.count)}
        </span>
      )}
    </button>
  );
}
