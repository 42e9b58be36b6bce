/** C's `pow`. The host's `**` is often one off in the last digit, as for `10 ** -5`. */
import { Unsupported } from "../model/errors.js";
import { bitLength, ratioOf } from "./numbers.js";

/** Numbers here are in fixed point, with this many bits after the point. */
const PLACES = 160n;
const ONE = 1n << PLACES;

/** The logarithm of a number from 1 to 2, by the series for atanh. */
function logarithm(number: bigint): bigint {
  const ratio = ((number - ONE) << PLACES) / (number + ONE);
  const square = (ratio * ratio) >> PLACES;
  let sum = 0n;
  for (let power = ratio, odd = 1n; power > 0n; power = (power * square) >> PLACES, odd += 2n)
    sum += power / odd;
  return 2n * sum;
}

const LOG_OF_TWO = logarithm(2n * ONE);

/** The exponential of a small number that is not negative. */
function exponential(number: bigint): bigint {
  let sum = 0n;
  for (let term = ONE, count = 1n; term > 0n; term = ((term * number) >> PLACES) / count++) sum += term;
  return sum;
}

/** The power of a positive number, as a mantissa from 1 to 2 and a power of two. */
function precisePower(base: number, exponent: number): [mantissa: bigint, twos: number] {
  const [top, bottom] = ratioOf(base);
  const mantissa = (top << PLACES) >> BigInt(bitLength(top) - 1);
  const logOfBase = logarithm(mantissa) + BigInt(bitLength(top) - bitLength(bottom)) * LOG_OF_TWO;
  const [times, over] = ratioOf(exponent);
  const logOfPower = (logOfBase * times) / over;
  const rest = ((logOfPower % LOG_OF_TWO) + LOG_OF_TWO) % LOG_OF_TWO;
  return [exponential(rest), Number((logOfPower - rest) / LOG_OF_TWO)];
}

/**
 * How far from the true power, in units of the last place, `pow` may be before it rounds. This is the bound of
 * the routine that glibc and musl share, whose logarithm has a relative error of up to 1.5 * 2 ** -68.
 */
function errorOfPow(units: number, twos: number): number {
  return 0.011 + units * (Math.abs(twos) + 1) * Math.LN2 * 1.5 * 2 ** -68;
}

/** For a positive, finite base and a finite exponent. It gives the nearest float, where `pow` is sure to. */
export function nearestPower(base: number, exponent: number): number {
  if (Math.abs(exponent * Math.log2(base)) > 1100) return base ** exponent;
  const [mantissa, twos] = precisePower(base, exponent);
  const lastPlace = Math.max(twos - 52, -1074);
  const dropped = PLACES + BigInt(lastPlace - twos);
  const units = mantissa >> dropped;
  const fraction = Number(mantissa - (units << dropped)) / Number(1n << dropped);
  if (Math.abs(fraction - 0.5) < errorOfPow(Number(units), twos))
    throw new Unsupported("a power whose last digit depends on the C library");
  return Number(fraction > 0.5 ? units + 1n : units) * 2 ** lastPlace;
}
