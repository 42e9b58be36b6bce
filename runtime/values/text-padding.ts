/** The methods of `str` and `bytes` that add characters at the ends, or take them off. */
import { None, typeName, type Value } from "../model/core.js";
import { typeError } from "../model/errors.js";
import { argumentTypeName, type Native, oneArgument, positional } from "../model/native/signatures.js";
import { toSize } from "../model/protocols/conversion.js";
import { messages } from "../versions/facts.js";
import { charactersOf, ownText, readText, repeatText, type TextKind } from "./text-kind.js";

function stripper(kind: TextKind, name: "strip" | "lstrip" | "rstrip"): Native {
  return positional(0, 1, (self, given = None) => {
    const unwanted = given === None ? kind.space : readText(kind, given, `${name} arg must be None or str`);
    const isKept = (character: string) => !unwanted.includes(character);
    const characters = [...ownText(kind, self)];
    if (!characters.some(isKept)) return kind.make("");
    const from = name === "rstrip" ? 0 : characters.findIndex(isKept);
    const to = name === "lstrip" ? characters.length : characters.findLastIndex(isKept) + 1;
    return kind.make(characters.slice(from, to).join(""));
  });
}

/** convert_uc, or Argument Clinic's `char` for `bytes`. */
function fillCharacter(kind: TextKind, name: string, value: Value): string {
  const fill = kind.own(value);
  if (fill !== undefined && charactersOf(fill).length === 1) return fill;
  if (kind.name === "bytes") {
    const parts = { name, given: argumentTypeName(value), length: fill?.length ?? 0 };
    throw typeError((fill === undefined ? messages.fillNotBytes : messages.fillNotOneByte)(parts));
  }
  if (fill !== undefined) throw typeError("The fill character must be exactly one character long");
  throw typeError(`The fill character must be a unicode character, not ${typeName(value)}`);
}

/** `before` says how much of the spare room goes on the left. */
function justifier(kind: TextKind, name: string, before: (room: number, width: number) => number): Native {
  return positional(1, 2, (self, givenWidth, givenFill = kind.make(" ")) => {
    const [text, width] = [ownText(kind, self), toSize(givenWidth)];
    const fill = fillCharacter(kind, name, givenFill);
    const room = Math.max(width - charactersOf(text).length, 0);
    const left = before(room, width);
    return kind.make(repeatText(fill, left) + text + repeatText(fill, room - left));
  });
}

export function paddingMethods(kind: TextKind): Record<string, Native> {
  return {
    strip: stripper(kind, "strip"),
    lstrip: stripper(kind, "lstrip"),
    rstrip: stripper(kind, "rstrip"),
    ljust: justifier(kind, "ljust", () => 0),
    rjust: justifier(kind, "rjust", (room) => room),
    center: justifier(kind, "center", (room, width) => (room >> 1) + (room & width & 1)),
    zfill: oneArgument((self, width) => {
      const text = ownText(kind, self);
      const zeros = repeatText("0", toSize(width) - charactersOf(text).length);
      return kind.make(text.replace(/^[+-]?/, (sign) => sign + zeros));
    }),
  };
}
