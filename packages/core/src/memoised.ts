/** Caches a function's result for each object that it is given, which must never change. */
export function memoised<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => values.get(key) ?? (values.set(key, compute(key)).get(key) as Value);
}
