// What reading and writing decimal numbers share.

export const MINUS: u8 = 45;
export const ZERO: u8 = 48;

/** The value of the digit at an address. It is 10 or more for any other byte. */
export function digitAt(at: usize): u32 {
  return (load<u8>(at) as u32) - ZERO;
}

/** Powers of ten are exact in double precision up to this one. */
export const MAX_POWER = 22;

const POWERS = memory.data(8 * (2 * MAX_POWER + 1), 8) + 8 * MAX_POWER;
for (let k = 0, power: f64 = 1; k <= MAX_POWER; k++, power *= 10) {
  store<f64>(POWERS + 8 * k, power);
  store<f64>(POWERS - 8 * k, 1 / power);
}

/** 10 to the power `k`, which is at most `MAX_POWER` in magnitude. */
export function powerOfTen(k: i32): f64 {
  return load<f64>(POWERS + 8 * k);
}
