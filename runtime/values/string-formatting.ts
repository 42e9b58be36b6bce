/** `str.format`, and the conversions that f-strings and `%` share with it. */
import { getAttribute } from "../model/attributes/access.js";
import { type Args, textOf, types, type Value } from "../model/core.js";
import { newError, valueError } from "../model/errors.js";
import { getItem } from "../model/protocols/containers.js";
import { formatObject, repr, reprObject, strObject } from "../model/protocols/text.js";
import { escapeNonAscii } from "./quoting.js";
import { withoutSurrogates } from "./text-kind.js";

/** `!s`, `!r` and `!a` */
export function convert(value: Value, conversion: string): Value {
  if (conversion === "s") return strObject(value);
  if (conversion === "r") return reprObject(value);
  if (conversion === "a") return escapeNonAscii(repr(value));
  throw valueError(`Unknown conversion specifier ${conversion}`);
}

const FIELD = /\{\{|\}\}|\{((?:[^{}!:[]|\[[^\]]*\])*)(?:!(.))?(?::((?:[^{}]|\{[^{}]*\})*))?\}|[{}]/gs;

/** do_markup. `format_map` has no `args`, and takes the named arguments from any mapping. */
export function fillFields(template: string, args: Args | undefined, named: Value): string {
  let nextIndex = 0;
  let numbering: "automatic" | "manual" | undefined;

  const argument = (name: string): Value => {
    if (!/^\d*$/.test(name)) return getItem(named, name);
    if (!args) throw valueError("Format string contains positional fields");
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
      const [first = ""] = path.split(/[.[]/, 1);
      const steps = [...(path.match(/\.[^.[]*|\[[^\]]*\]/g) ?? [])];
      const value = steps.reduce(follow, argument(first));
      const field = formatObject(conversion ? convert(value, conversion) : value, fill(specification));
      return withoutSurrogates(textOf(field) as string);
    });
  return fill(withoutSurrogates(template));
}

const NUMBERING = { automatic: "automatic field numbering", manual: "manual field specification" };

function follow(value: Value, step: string): Value {
  if (step === "." || step === "[]") throw valueError("Empty attribute in format string");
  if (step.startsWith(".")) return getAttribute(value, step.slice(1));
  const key = step.slice(1, -1);
  return getItem(value, /^\d+$/.test(key) ? BigInt(key) : key);
}
