/** A seeded source of random numbers. */
export interface Random {
  /** Uniform on (0, 1). */
  uniform(): number;
  /** Standard normal. */
  normal(): number;
}

/** Scrambles 32 bits, so that near inputs give unrelated outputs (the finaliser of MurmurHash3). */
export function scramble(bits: number): number {
  let z = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  z = Math.imul(z ^ (z >>> 13), 0xc2b2ae35);
  return (z ^ (z >>> 16)) >>> 0;
}

/** The same whole-number `seed` always gives the same sequence. */
export function createRandom(seed: number): Random {
  let state = scramble(seed ^ scramble(Math.floor(seed / 2 ** 32) + 1)) | 0;
  const uniform = (): number => {
    state = (state + 0x9e3779b9) | 0;
    return (scramble(state) + 0.5) / 2 ** 32;
  };
  return { uniform, normal: () => Math.sqrt(-2 * Math.log(uniform())) * Math.cos(2 * Math.PI * uniform()) };
}
