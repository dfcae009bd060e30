import './seal-mark.css';

/** A snake in the square-cut lines of a name seal. */
const COIL = 'M-11 12H12V4H-12V-4H12V-12H-5';

/** The mark of a solved puzzle. A gold one has a scalloped rim, so that colour is not all that tells them apart. */
export function SealMark({ isGold }: { isGold: boolean }) {
  return (
    <svg class={isGold ? 'puzzle-seal gold' : 'puzzle-seal'} viewBox="-30 -30 60 60" aria-hidden="true">
      {isGold ? (
        <use href="#scallop" transform="scale(1.22)" />
      ) : (
        <path d="M-19-23H19L23-19V19L19 23H-19L-23 19V-19Z" />
      )}
      <g class="cut">
        {isGold ? <circle r="22.5" stroke-width="1.2" /> : <path d="M-19-19H19V19H-19Z" stroke-width="1.4" />}
        <path d={COIL} stroke-width="3.6" />
      </g>
      <path class="head" d="M-15-12-9-16.5-3-15V-9L-9-7.5Z" />
    </svg>
  );
}
