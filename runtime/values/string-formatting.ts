/** `%` and `str.format`. */
import { getAttribute } from "../model/attributes/access.js";
import {
  type Args,
  intOf,
  isStr,
  PyTuple,
  textOf,
  typeName,
  typeOf,
  types,
  type Value,
} from "../model/core.js";
import { newError, suppressing, typeError, valueError } from "../model/errors.js";
import { getItem } from "../model/protocols/containers.js";
import { toIndex } from "../model/protocols/conversion.js";
import { formatObject, repr, reprObject, strObject } from "../model/protocols/text.js";
import { messages } from "../versions/facts.js";
import { type Specification, writeFloat, writeInt, writeText } from "./format-specification.js";
import { intFromHooks, toReal } from "./numbers.js";
import { escapeNonAscii } from "./quoting.js";

const CONVERSION = /%(?:\(([^)]*)\))?([-+ #0]*)(\*|\d+)?(?:\.(\*|\d*))?[hlL]?(.?)/gs;

/** PyUnicode_Format */
export function interpolate(template: string, given: Value): string {
  const isMapping = typeOf(given).slots.getItem && !(given instanceof PyTuple) && !isStr(given);
  const pending = given instanceof PyTuple ? [...given.items] : [given];
  const total = pending.length;
  const take = () => {
    const value = pending.shift();
    if (value === undefined) throw typeError(messages.tooFewForFormat({ total }));
    return value;
  };
  const text = template.replace(
    CONVERSION,
    (whole, key, flags: string, width, precision, style: string, position: number) => {
      if (whole === "%%") return "%";
      if (style === "") throw valueError("incomplete format");
      if ((key !== undefined || whole === "%(") && !isMapping)
        throw typeError(messages.formatNeedsMapping({ given: typeName(given) }));
      if (whole === "%(") throw valueError(messages.incompleteFormatKey({ position }));
      const size = width === "*" ? Number(toIndex(take())) : Number(width ?? 0);
      const isLeft = flags.includes("-") || size < 0;
      const specification = {
        align: isLeft ? "<" : undefined,
        sign: flags.includes("+") ? "+" : flags.includes(" ") ? " " : undefined,
        alternate: flags.includes("#") ? "#" : undefined,
        zero: flags.includes("0") && !isLeft && !"srac".includes(style) ? "0" : undefined,
        width: String(Math.abs(size)),
        precision: precision === "*" ? String(toIndex(take())) : precision === "" ? "0" : precision,
        style,
      };
      const value = key === undefined ? take() : getItem(given, key);
      if ("sracdiuoxXeEfFgG".includes(style)) return convertField(value, specification);
      const code = style.charCodeAt(0).toString(16);
      throw valueError(
        messages.unknownConversion({ style, code, position, index: position + whole.length - 1 }),
      );
    },
  );
  if (pending.length > 0 && !isMapping)
    throw typeError(messages.tooManyForFormat({ kind: "string", total, used: total - pending.length }));
  return text;
}

function convertField(value: Value, specification: Specification & { style: string }): string {
  const { style } = specification;
  if ("sra".includes(style)) return writeText(textOf(convert(value, style)) as string, specification);
  if ("eEfFgG".includes(style)) return writeFloat(toReal(value), specification);
  if (style === "c") {
    return writeText(textOf(value) ?? String.fromCodePoint(Number(toIndex(value))), specification);
  }
  const isDecimal = "diu".includes(style);
  const number =
    intOf(value) ?? suppressing(types.TypeError, () => (isDecimal ? intFromHooks(value) : toIndex(value)));
  if (number !== undefined) return writeInt(number, specification);
  throw typeError(
    (isDecimal ? messages.formatNeedsNumber : messages.formatNeedsInteger)({ style, given: typeName(value) }),
  );
}

/** `!s`, `!r` and `!a` */
export function convert(value: Value, conversion: string): Value {
  if (conversion === "s") return strObject(value);
  if (conversion === "r") return reprObject(value);
  if (conversion === "a") return escapeNonAscii(repr(value));
  throw valueError(`Unknown conversion specifier ${conversion}`);
}

const FIELD = /\{\{|\}\}|\{([^{}!:]*)(?:!(.))?(?::((?:[^{}]|\{[^{}]*\})*))?\}|[{}]/gs;

/** `str.format`, with the named arguments in any mapping. */
export function fillFields(template: string, args: Args, named: Value): string {
  let nextIndex = 0;
  let numbering: "automatic" | "manual" | undefined;

  const argument = (name: string): Value => {
    if (!/^\d*$/.test(name)) return getItem(named, name);
    const style = name === "" ? "automatic" : "manual";
    if (style !== (numbering ?? style))
      throw valueError(`cannot switch from ${NUMBERING[numbering ?? style]} to ${NUMBERING[style]}`);
    numbering = style;
    const index = name === "" ? nextIndex++ : Number(name);
    const value = args[index];
    if (value === undefined)
      throw newError(types.IndexError, `Replacement index ${index} out of range for positional args tuple`);
    return value;
  };
  const fill = (text: string): string =>
    text.replace(FIELD, (whole, path: string | undefined, conversion, specification = "", offset: number) => {
      if (whole === "{{" || whole === "}}") return whole.charAt(0);
      if (path === undefined) {
        const isSingle = whole === "}" || offset === text.length - 1;
        throw valueError(
          isSingle ? `Single '${whole}' encountered in format string` : "expected '}' before end of string",
        );
      }
      const [first = "", ...steps] = path
        .split(/(?=[.[])/)
        .flatMap((part, index) => (index === 0 && /^[.[]/.test(part) ? ["", part] : [part]));
      const value = steps.reduce(follow, argument(first));
      return textOf(
        formatObject(conversion ? convert(value, conversion) : value, fill(specification)),
      ) as string;
    });
  return fill(template);
}

const NUMBERING = { automatic: "automatic field numbering", manual: "manual field specification" };

function follow(value: Value, step: string): Value {
  if (step.startsWith(".")) return getAttribute(value, step.slice(1));
  const key = step.slice(1, -1);
  return getItem(value, /^\d+$/.test(key) ? BigInt(key) : key);
}
