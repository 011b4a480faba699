/** Weighted isotonic regression, by the pool-adjacent-violators algorithm. */
export function isotonic(values: Float64Array, weights: Float64Array): Float64Array {
  const pools: { first: number; mean: number; weight: number }[] = [];
  for (let i = 0; i < values.length; i++) {
    let pool = { first: i, mean: values[i], weight: weights[i] };
    for (let last = pools.at(-1); last && last.mean > pool.mean; last = pools.at(-1)) {
      const weight = last.weight + pool.weight;
      pool = { first: last.first, mean: (last.mean * last.weight + pool.mean * pool.weight) / weight, weight };
      pools.pop();
    }
    pools.push(pool);
  }
  const pooled = new Float64Array(values.length);
  for (const [k, { first, mean }] of pools.entries()) pooled.fill(mean, first, pools[k + 1]?.first);
  return pooled;
}
