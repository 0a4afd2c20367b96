/** The exact value `digits / 10 ** places`. */
export interface Decimal {
  readonly digits: bigint;
  readonly places: number;
}

/** Converts the shortest decimal representation of `value`, so 3.6 becomes 36 tenths. */
export function toDecimal(value: number): Decimal {
  if (Number.isInteger(value)) return { digits: BigInt(value), places: 0 };
  const [whole, fraction = ""] = String(value).split(".");
  return { digits: BigInt(whole + fraction), places: fraction.length };
}

const scaleDigits = ({ digits, places }: Decimal, to: number): bigint =>
  to === places ? digits : digits * 10n ** BigInt(to - places);

export function addDecimals(a: Decimal, b: Decimal): Decimal {
  const places = Math.max(a.places, b.places);
  return { digits: scaleDigits(a, places) + scaleDigits(b, places), places };
}

export function multiplyDecimals(a: Decimal, b: Decimal): Decimal {
  return { digits: a.digits * b.digits, places: a.places + b.places };
}

export function floorDecimal({ digits, places }: Decimal): number {
  return Number(digits / 10n ** BigInt(places));
}

export function toNumber({ digits, places }: Decimal): number {
  return places === 0 ? Number(digits) : Number(`${digits}e-${places}`);
}
