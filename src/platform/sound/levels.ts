/** A slider's position, from 0 to 1, as a gain. Squared, its steps sound about even. */
export const gainOf = (position: number) => position ** 2;

/** Samples up to this level pass the limiter unchanged. */
export const LIMITER_KNEE = 0.8;
/** The curve covers samples of up to this many times full scale. */
export const LIMITER_RANGE = 3;

/** Rounds off a pile of blows at full volume, which would otherwise clip. */
export function limiterCurve(): Float32Array<ArrayBuffer> {
  const room = 1 - LIMITER_KNEE;
  return Float32Array.from({ length: 257 }, (_, index) => {
    const sample = (index / 128 - 1) * LIMITER_RANGE;
    const over = Math.abs(sample) - LIMITER_KNEE;
    return over <= 0 ? sample : Math.sign(sample) * (LIMITER_KNEE + (room * over) / (room + over));
  });
}
