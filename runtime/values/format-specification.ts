/** The mini-language of `format`, for `str`, `int` and `float`. */
import { overflowError, Unsupported, valueError } from "../model/errors.js";
import { reserve } from "../model/limits.js";
import { messages } from "../versions/facts.js";
import { floatDigits, isNegative } from "./float-text.js";
import { decimalOf, intToFloat, magnitude } from "./numbers.js";
import { characterAt, withoutSurrogates } from "./text-kind.js";

export interface Specification {
  readonly fill?: string;
  readonly align?: string;
  readonly sign?: string;
  readonly alternate?: string;
  readonly zero?: string;
  readonly width?: string;
  readonly grouping?: string;
  readonly precision?: string;
  readonly style?: string;
}

const SPECIFICATION =
  /^(?:(?<fill>.)?(?<align>[<>=^]))?(?<sign>[-+ ])?(?<alternate>#)?(?<zero>0)?(?<width>\d+)?(?<grouping>[,_])?(?:\.(?<precision>\d+))?(?<style>[^.])?$/su;

function parse(text: string, type: string, styles: string): Specification {
  const parsed: Specification | undefined = SPECIFICATION.exec(withoutSurrogates(text))?.groups;
  if (!parsed) {
    if (/z|\.(?!\d)|[,_].*[,_]|\.\d+[,_]/.test(text))
      throw new Unsupported(`the format specification '${text}'`);
    throw valueError(messages.invalidFormat({ specification: text, type }));
  }
  const { grouping, style = type === "str" ? "s" : "" } = parsed;
  if (grouping && !(grouping === "_" ? "deEfFgG%boxX" : "deEfFgG%").includes(style)) {
    throw valueError(`Cannot specify '${grouping}' with '${style}'.`);
  }
  if (!styles.includes(style))
    throw valueError(`Unknown format code '${style}' for object of type '${type}'`);
  return parsed;
}

export function formatText(text: string, specification: string, type: string): string {
  const parsed = parse(specification, type, "s");
  if (parsed.sign)
    throw valueError(`${parsed.sign === " " ? "Space" : "Sign"} not allowed in string format specifier`);
  if (parsed.alternate) throw valueError("Alternate form (#) not allowed in string format specifier");
  if (parsed.align === "=") throw valueError("'=' alignment not allowed in string format specifier");
  return writeText(text, { ...parsed, align: parsed.align ?? "<" });
}

export function writeText(text: string, specification: Specification): string {
  const { precision } = specification;
  return pad("", precision ? [...text].slice(0, Number(precision)).join("") : text, specification);
}

export function formatInt(number: bigint, specification: string, type: string): string {
  const parsed = parse(specification, type, "bcdnoxXeEfFgG%");
  if (parsed.style && "eEfFgG%".includes(parsed.style)) return writeFloat(intToFloat(number), parsed);
  if (parsed.precision) throw valueError("Precision not allowed in integer format specifier");
  return parsed.style === "c" ? writeCharacter(number, parsed) : writeInt(number, parsed);
}

function writeCharacter(code: bigint, specification: Specification): string {
  const { sign, alternate } = specification;
  const refused = sign ? "Sign" : alternate && "Alternate form (#)";
  if (refused) throw valueError(`${refused} not allowed with integer format specifier 'c'`);
  const character = characterAt(code);
  if (character === undefined) throw overflowError("%c arg not in range(0x110000)");
  return pad("", character, specification);
}

const RADIXES: Record<string, number> = { b: 2, o: 8, x: 16 };

export function writeInt(number: bigint, specification: Specification): string {
  const style = specification.style?.toLowerCase() ?? "d";
  const radix = RADIXES[style];
  const digits = (radix ? magnitude(number).toString(radix) : decimalOf(magnitude(number))).padStart(
    Number(specification.precision ?? 0),
    "0",
  );
  const prefix = signOf(number < 0n, specification) + (radix && specification.alternate ? `0${style}` : "");
  return writeNumber(prefix, digits, "", radix ? 4 : 3, specification);
}

export function formatFloat(number: number, specification: string, type: string): string {
  return writeFloat(number, parse(specification, type, "eEfFgGn%"));
}

export function writeFloat(number: number, specification: Specification): string {
  const { style = "", precision, alternate } = specification;
  const isPercent = style === "%";
  const text = floatDigits(
    Math.abs(isPercent ? number * 100 : number),
    isPercent ? "f" : style.toLowerCase().replace("n", "g"),
    precision === undefined ? undefined : Number(precision),
    alternate !== undefined,
  );
  const whole = /^\d*/.exec(text)?.[0] ?? "";
  const rest = text.slice(whole.length) + (isPercent ? "%" : "");
  return writeNumber(signOf(isNegative(number), specification), whole, rest, 3, specification);
}

function signOf(negative: boolean, { sign }: Specification): string {
  return negative ? "-" : (sign?.replace("-", "") ?? "");
}

function writeNumber(
  prefix: string,
  whole: string,
  rest: string,
  groupSize: number,
  given: Specification,
): string {
  const specification = { ...given, align: given.align ?? (given.zero ? "=" : ">") };
  const { grouping, width, fill, zero, align, style = "" } = specification;
  let digits = whole;
  if (grouping && whole) {
    const group = (text: string) => text.replace(new RegExp(`\\B(?=(.{${groupSize}})+$)`, "g"), grouping);
    const room =
      align === "=" && (fill ?? zero) === "0" ? Number(width ?? 0) - prefix.length - rest.length : 0;
    // Zeros that fill the width are grouped like any other digits.
    digits = group(whole.padStart(room - Math.floor((room - 1) / (groupSize + 1)), "0"));
  }
  const cased = (text: string) => (/[A-Z]/.test(style) ? text.toUpperCase() : text);
  return pad(cased(prefix), cased(digits + rest), specification);
}

function pad(prefix: string, body: string, { fill, zero, align = ">", width }: Specification): string {
  const room = Number(width) > 0 ? Number(width) - [...(prefix + body)].length : 0;
  if (room <= 0) return prefix + body;
  reserve(room);
  const filler = (count: number) => (fill ?? zero ?? " ").repeat(count);
  if (align === "=") return prefix + filler(room) + body;
  const before = align === "<" ? 0 : align === "^" ? room >> 1 : room;
  return filler(before) + prefix + body + filler(room - before);
}
