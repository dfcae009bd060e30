import { type LookNames, lookOf } from '../../view/look.ts';
import { SAMPLE_UNITS, paintSample } from '../../view/thumbnails.ts';
import { Picture } from '../picture.tsx';

export function Sample(names: LookNames) {
  return (
    <Picture
      {...SAMPLE_UNITS}
      of={[names.theme, names.pattern, names.fruit]}
      paint={(context) => paintSample(context, lookOf(names))}
    />
  );
}
