import { useLayoutEffect, useState } from 'preact/hooks';
import { type Suggestion, loadParts } from '../../../../shell/feature.ts';
import { navigate } from '../../../../shell/router.ts';
import { Button } from '../../../../shell/ui/button.tsx';
import { cardWords } from '../words.ts';

let timesSuggested = 0;

/** Takes each feature's offer in turn, so that all of them are met. */
async function nextSuggestion(): Promise<Suggestion> {
  const modifiers = { label: cardWords.modifiers, link: '#/modes' };
  const offers = await loadParts('suggestion')
    .then((offering) => Promise.all(offering.map((feature) => feature.suggest())))
    // Without storage or a network there is still something to try.
    .catch(() => []);
  const all = [...offers.filter((offer) => offer !== undefined), modifiers];
  return all[timesSuggested++ % all.length]!;
}

/** One thing to try next. Its room is kept while it loads, so that no button moves. */
export function TryNext() {
  const [suggestion, setSuggestion] = useState<Suggestion>();
  useLayoutEffect(() => void nextSuggestion().then(setSuggestion), []);
  return (
    <div class="try-next">
      {suggestion && (
        <Button onClick={() => navigate(suggestion.link)}>
          <small>{cardWords.tryNext}</small> {suggestion.label}
        </Button>
      )}
    </div>
  );
}
