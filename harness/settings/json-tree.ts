import { type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { UsageError } from "../errors.js";
import { readBytes } from "../json-file.js";

type Code = ReturnType<typeof printParseErrorCode>;

const BACKSLASH_ADVICE = "in a path, write each backslash twice, or use /";
const QUOTE_ADVICE = 'keys and text go between straight double quotes (")';

const PROBLEMS: Partial<Record<Code, string>> = {
  InvalidSymbol: QUOTE_ADVICE,
  PropertyNameExpected: "a key is missing",
  ValueExpected: "a value is missing",
  ColonExpected: "a colon is missing before this",
  CommaExpected: "a comma is missing before this",
  CloseBraceExpected: "a closing } is missing",
  CloseBracketExpected: "a closing ] is missing",
  EndOfFileExpected: "there is more after the last bracket",
  InvalidCommentToken: "JSON has no comments",
  UnexpectedEndOfString: "the closing quote is missing",
  InvalidUnicode: BACKSLASH_ADVICE,
  InvalidEscapeCharacter: BACKSLASH_ADVICE,
  InvalidCharacter: "text cannot hold a tab or a line break",
};

/** A JSON file that a person edits, in which every value knows its place. */
export class JsonTree {
  /** Absent if the file is blank. */
  readonly root: Node | undefined;

  constructor(
    readonly file: string,
    readonly text = decode(file, readBytes(file)),
  ) {
    const errors: ParseError[] = [];
    this.root = parseTree(this.text, errors, { disallowComments: true, allowEmptyContent: true });
    if (errors[0]) throw this.#syntaxError(errors[0]);
  }

  /** An error that starts with `file:line:column`. */
  errorAt({ offset }: { readonly offset: number }, problem: string): UsageError {
    const lines = this.text.slice(0, offset).split(/\r\n?|\n/);
    return new UsageError(`${this.file}:${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}: ${problem}`);
  }

  /** The members of an object. `what` names it in the error if it is anything else. */
  membersOf(node: Node, what: string): { name: string; key: Node; value: Node }[] {
    if (node.type !== "object") throw this.errorAt(node, `${what} must be an object, between { and }`);
    const seen = new Set<string>();
    return (node.children ?? []).flatMap(({ children: [key, value] = [] }) => {
      if (!key || !value) return [];
      if (seen.has(key.value)) throw this.errorAt(key, `"${key.value}" is given twice; keep one`);
      seen.add(key.value);
      return { name: key.value, key, value };
    });
  }

  #syntaxError({ error, offset, length }: ParseError): UsageError {
    const [before, token] = [this.text.slice(0, offset).trimEnd(), this.text.slice(offset, offset + length)];
    if (before.endsWith(",") && /^[}\]]$/.test(token)) {
      return this.errorAt({ offset: before.length - 1 }, "not valid JSON: remove this last comma");
    }
    const code = printParseErrorCode(error);
    const problem = PROBLEMS[code] ?? "this is not a number";
    const found = code === "InvalidSymbol" ? `unexpected ${describeToken(token)}; ` : "";
    return this.errorAt({ offset }, `not valid JSON: ${found}${problem}`);
  }
}

/** A no-break space, as a web page leaves in pasted text, would look like nothing at all. */
function describeToken(token: string): string {
  const invisible = /[\p{Z}\p{C}]/u.exec(token)?.[0].codePointAt(0);
  if (invisible === undefined) return token.slice(0, 40);
  return `invisible character U+${invisible.toString(16).toUpperCase().padStart(4, "0")}`;
}

function decode(file: string, bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new UsageError(`${file} is in another encoding, such as UTF-16 or Windows-1252; save it as UTF-8`);
  }
}
