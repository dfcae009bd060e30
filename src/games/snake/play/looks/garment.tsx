import { playerTheme, systemTheme } from '../../../../shell/appearance.ts';
import { chosenArt } from '../../settings.ts';
import type { Garment } from '../../view/art/wardrobe.ts';
import { lookOf, skinOf } from '../../view/look.ts';
import { FRUIT_UNITS, paintOnBoard } from '../../view/thumbnails.ts';
import { Picture } from '../picture.tsx';
import { Sample } from './sample.tsx';
import { lookWords } from './words.ts';

/** The player's look, in a theme that shows it. */
export const paperNames = () => ({
  ...chosenArt(),
  theme: skinOf(playerTheme.value) ? systemTheme.value : playerTheme.value,
});

export const nameOf = ({ kind, name }: Garment) =>
  kind === 'pattern' ? lookWords.patterns[name] : lookWords.fruits[name];

/** The wardrobe must have loaded. */
export function GarmentPicture({ kind, name }: Garment) {
  const names = { ...paperNames(), [kind]: name };
  if (kind === 'pattern') return <Sample {...names} />;
  const look = lookOf(names);
  return (
    <Picture
      {...FRUIT_UNITS}
      of={[names.theme, name]}
      paint={(context) => paintOnBoard(context, look, look.skin.food)}
    />
  );
}
