/** `%` on a `str`. */
import { intOf, isStr, PyTuple, textOf, typeName, typeOf, types, type Value } from "../model/core.js";
import { overflowError, suppressing, typeError, valueError } from "../model/errors.js";
import { getItem } from "../model/protocols/containers.js";
import { toIndex } from "../model/protocols/conversion.js";
import { facts, messages } from "../versions/facts.js";
import { type Specification, writeFloat, writeInt, writeText } from "./format-specification.js";
import { intFromHooks, toReal } from "./numbers.js";
import { convert } from "./string-formatting.js";
import { characterAt, charactersOf, withoutSurrogates } from "./text-kind.js";

const CONVERSION = /%(?:\(([^)]*)\))?([-+ #0]*)(\*|\d+)?(?:\.(\*|\d*))?[hlL]?(.?)/gs;

/** The right operand of `%`, handed out one value at a time. */
class Operands {
  private readonly values: readonly Value[];
  private used = 0;
  readonly isMapping: boolean;

  constructor(readonly given: Value) {
    this.values = given instanceof PyTuple ? given.items : [given];
    this.isMapping = typeOf(given).slots.getItem !== undefined && !(given instanceof PyTuple || isStr(given));
  }

  take(): Value {
    const value = this.values[this.used++];
    if (value === undefined) throw typeError(messages.tooFewForFormat({ total: this.values.length }));
    return value;
  }

  /** How newer messages point at the value last taken. */
  get label(): string {
    return this.given instanceof PyTuple ? ` ${this.used}` : "";
  }

  /** A `*` in the place of a width or a precision. */
  takeSize(): number {
    const value = this.take();
    const size = intOf(value);
    if (size === undefined)
      throw typeError(messages.starNeedsInt({ label: this.label, given: typeName(value) }));
    return Number(size);
  }

  requireAllUsed(): void {
    const [used, total] = [this.used, this.values.length];
    if (used < total && !this.isMapping)
      throw typeError(messages.tooManyForFormat({ kind: "string", total, used }));
  }
}

/** PyUnicode_Format */
export function interpolate(template: string, given: Value): string {
  const operands = new Operands(given);
  const text = withoutSurrogates(template).replace(
    CONVERSION,
    (
      whole,
      key: string | undefined,
      flags: string,
      width = "0",
      precision: string | undefined,
      style: string,
      position: number,
    ) => {
      if (whole === "%%") return "%";
      if (style === "") throw valueError("incomplete format");
      if ((key !== undefined || whole === "%(") && !operands.isMapping)
        throw typeError(messages.formatNeedsMapping({ given: typeName(given) }));
      if (whole === "%(") throw valueError(messages.incompleteFormatKey({ position }));
      const size = (written: string) => (written === "*" ? operands.takeSize() : Number(written));
      const specification = specify(
        style,
        flags,
        size(width),
        precision === undefined ? undefined : size(precision),
      );
      const value = key === undefined ? operands.take() : getItem(given, key);
      const converted = convertField(value, specification, key === undefined ? operands.label : ` '${key}'`);
      if (converted !== undefined) return withoutSurrogates(converted);
      const code = style.charCodeAt(0).toString(16);
      throw valueError(
        messages.unknownConversion({ style, code, position, index: position + whole.length - 1 }),
      );
    },
  );
  operands.requireAllUsed();
  return text;
}

type Conversion = Specification & { readonly style: string };

function specify(style: string, flags: string, width: number, precision: number | undefined): Conversion {
  const isLeft = flags.includes("-") || width < 0;
  return {
    align: isLeft ? "<" : undefined,
    sign: ["+", " "].find((sign) => flags.includes(sign)),
    alternate: flags.includes("#") ? "#" : undefined,
    zero: flags.includes("0") && !isLeft && !"srac".includes(style) ? "0" : undefined,
    width: String(Math.abs(width)),
    precision: precision === undefined || style === "c" ? undefined : String(Math.max(precision, 0)),
    style,
  };
}

/** unicode_format_arg_format. Gives `undefined` for a style that does not exist. */
function convertField(value: Value, conversion: Conversion, label: string): string | undefined {
  const { style } = conversion;
  if ("sra".includes(style)) return writeText(textOf(convert(value, style)) as string, conversion);
  if ("eEfFgG".includes(style)) return writeFloat(realFor(value, style, label), conversion);
  if ("diuoxX".includes(style)) return writeInt(integerFor(value, style, label), conversion);
  return style === "c" ? writeText(characterFor(value, label), conversion) : undefined;
}

/** formatfloat */
function realFor(value: Value, style: string, label: string): number {
  const { float, index } = typeOf(value).slots;
  if ((float || index) && !facts.percentRewordsFloatErrors) return toReal(value);
  const real = suppressing(types.TypeError, toReal, value);
  if (real !== undefined) return real;
  throw typeError(messages.formatNeedsFloat({ label, style, given: typeName(value) }));
}

/** mainformatlong */
function integerFor(value: Value, style: string, label: string): bigint {
  const isDecimal = "diu".includes(style);
  const number = intOf(value) ?? suppressing(types.TypeError, isDecimal ? intFromHooks : toIndex, value);
  if (number !== undefined) return number;
  const wording = isDecimal ? messages.formatNeedsNumber : messages.formatNeedsInteger;
  throw typeError(wording({ label, style, given: typeName(value) }));
}

/** formatchar */
function characterFor(value: Value, label: string): string {
  const text = textOf(value);
  const length = text === undefined ? undefined : charactersOf(text).length;
  if (text !== undefined && length === 1) return text;
  const code = text === undefined ? suppressing(types.TypeError, toIndex, value) : undefined;
  if (code === undefined) {
    const given = text === undefined ? typeName(value) : `a string of length ${length}`;
    throw typeError(messages.formatNeedsCharacter({ label, given }));
  }
  const character = characterAt(code);
  if (character === undefined) throw overflowError(messages.characterOutOfRange({ label }));
  return character;
}
