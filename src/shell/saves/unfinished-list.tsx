import { useState } from 'preact/hooks';
import { write } from '../../platform/database.ts';
import { closeScreen, navigate } from '../router.ts';
import { IconButton } from '../ui/button.tsx';
import { askBefore } from '../ui/dialog.tsx';
import { type Listing, Row } from '../ui/row.tsx';
import { uiWords } from '../ui/words.ts';
import { type SaveHeader, bringForward, endGame, keyOf } from './saved-games.ts';
import { saveWords as text } from './words.ts';

/** A game that was left before its end. */
export interface Unfinished extends Listing {
  readonly save: SaveHeader;
}

export function UnfinishedList({ first }: { first: readonly Unfinished[] }) {
  const [games, setGames] = useState(first);

  // Both close the game under the page first, since it may be this one or share its link.
  async function resume({ save }: Unfinished): Promise<void> {
    closeScreen();
    await write((store) => bringForward(store, save));
    navigate(save.link);
  }

  async function drop(game: Unfinished): Promise<void> {
    closeScreen();
    await write((store) => endGame(store, game.save.id, game.save.version));
    setGames((before) => before.filter((other) => other !== game));
  }

  if (games.length === 0) return <p>{text.none}</p>;
  return (
    <ul class="rows runs">
      {games.map((game) => (
        <Row key={keyOf(game.save)} {...game}>
          <IconButton icon="play" label={uiWords.resume} onClick={() => resume(game)} />
          <IconButton
            icon="drop"
            label={text.drop}
            onClick={() => askBefore(text.drop, text.dropIt(game.title, game.details), () => drop(game))}
          />
        </Row>
      ))}
    </ul>
  );
}
