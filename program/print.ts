import type { Case } from "./case.js";
import { changed } from "./changed.js";
import { expressions } from "./print-expression.js";
import { printPattern } from "./print-pattern.js";
import type {
  Block,
  Expression,
  ImportedName,
  Program,
  Statement,
  StatementOf,
  TypeParameter,
  WithItem,
} from "./syntax.js";

/** Python that every supported CPython parses back to the same tree. Each line ends with a newline. */
export function printProgram(program: Program): string {
  return toCase(program, "file").source;
}

/** The statement at column 0, without a final newline. */
export function printStatement(statement: Statement): string {
  return printIndented(statement, "");
}

export function printIndented(statement: Statement, indent: string): string {
  const writer = new Writer();
  writer.statement(statement, indent);
  return writer.lines.join("\n");
}

export function printExpression(expression: Expression): string {
  return expressions.print(expression);
}

/** Prints a program, and gives each statement the line that it was printed on. */
export function toCase(program: Program, origin: Case["origin"]): Case {
  const writer = new Writer();
  const steps = program.steps.map((step) => writer.statement(step, ""));
  return { program: { steps }, source: [...writer.lines, ""].join("\n"), origin };
}

const INDENT = "    ";
const PASS: Statement = { kind: "pass" };
const COMMENT_STRING_OR_NEWLINE = /#.*|("""|'''|"|')(?:\\[\s\S]|[^\\])*?\1|\n(?=.)/g;

/** Each method writes some statements and returns them with their lines. */
class Writer {
  /** Without their final newlines. */
  readonly lines: string[] = [];
  private nextLine = 1;

  statement(node: Statement, indent: string): Statement {
    const line = this.nextLine;
    switch (node.kind) {
      case "function": {
        const returns = node.returns ? ` -> ${expressions.print(node.returns)}` : "";
        const header = `${opening("def", node)} ${node.name}${printTypeParameters(node.typeParameters)}(${expressions.parameters(node.parameters)})${returns}`;
        return changed(node, { line, body: this.definition(header, node, indent) });
      }
      case "class": {
        const bases = expressions.arguments(node.bases, node.keywords);
        const header = `class ${node.name}${printTypeParameters(node.typeParameters)}${bases && `(${bases})`}`;
        return changed(node, { line, body: this.definition(header, node, indent) });
      }
      case "if":
        return this.branches("if", node, indent);
      case "while":
      case "for": {
        const header =
          node.kind === "while"
            ? `while ${expressions.condition(node.test)}`
            : `${opening("for", node)} ${expressions.target(node.target)} in ${expressions.print(node.iterable)}`;
        const body = this.suite(header, node.body, indent);
        return changed(node, { line, body, orElse: this.optionalSuite("else", node.orElse, indent) });
      }
      case "try": {
        const body = this.suite("try", node.body, indent);
        const handlers = node.handlers.map((handler) => {
          const type = handler.type ? ` ${expressions.print(handler.type)}` : "";
          const header = `except${type}${handler.name ? ` as ${handler.name}` : ""}`;
          return changed(handler, { body: this.suite(header, handler.body, indent) });
        });
        const orElse = this.optionalSuite("else", node.orElse, indent);
        const finalBody = this.optionalSuite("finally", node.finalBody, indent);
        return changed(node, { line, body, handlers, orElse, finalBody });
      }
      case "with":
        return changed(node, {
          line,
          body: this.suite(`${opening("with", node)} ${printWithItems(node.items)}`, node.body, indent),
        });
      case "match": {
        this.write(`${indent}match ${expressions.condition(node.subject)}:`);
        const cases = node.cases.map((each) => {
          const header = `case ${printPattern(each.pattern)}${after(" if ", each.guard)}`;
          return changed(each, { body: this.suite(header, each.body, indent + INDENT) });
        });
        return changed(node, { line, cases });
      }
      case "opaqueStatement":
        this.write(indent + indentOutsideStrings(node.source.trimEnd(), indent));
        return changed(node, { line });
      default:
        this.write(indent + printSimpleStatement(node));
        // Most statements are of these kinds, and a literal is far quicker than a copy.
        if (node.kind === "assign") return { kind: "assign", targets: node.targets, value: node.value, line };
        if (node.kind === "expression") return { kind: "expression", value: node.value, line };
        if (node.kind === "return" && node.value) return { kind: "return", value: node.value, line };
        return changed(node, { line });
    }
  }

  private branches(keyword: "if" | "elif", node: StatementOf<"if">, indent: string): Statement {
    const line = this.nextLine;
    const body = this.suite(`${keyword} ${expressions.condition(node.test)}`, node.body, indent);
    const [next] = node.orElse;
    const orElse =
      next?.kind === "if" && node.orElse.length === 1
        ? [this.branches("elif", next, indent)]
        : this.optionalSuite("else", node.orElse, indent);
    return { kind: "if", test: node.test, body, orElse, line };
  }

  private definition(
    header: string,
    { decorators, body }: StatementOf<"class" | "function">,
    indent: string,
  ): Block {
    for (const decorator of decorators) this.write(`${indent}@${expressions.print(decorator)}`);
    if (body.length > 1 || (body[0] ?? PASS).kind !== "pass") return this.suite(header, body, indent);
    this.write(`${indent}${header}: pass`);
    return [{ kind: "pass", line: this.nextLine - 1 }];
  }

  private suite(header: string, body: Block, indent: string): Block {
    this.write(`${indent}${header}:`);
    const inner = indent + INDENT;
    return (body.length > 0 ? body : [PASS]).map((statement) => this.statement(statement, inner));
  }

  private optionalSuite(header: string, body: Block, indent: string): Block {
    return body.length > 0 ? this.suite(header, body, indent) : body;
  }

  /** The text of an opaque node may span lines. */
  private write(text: string): void {
    this.lines.push(text);
    this.nextLine++;
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) this.nextLine++;
  }
}

type CompoundKind =
  "function" | "class" | "if" | "while" | "for" | "try" | "with" | "match" | "opaqueStatement";

function printSimpleStatement(node: Exclude<Statement, { kind: CompoundKind }>): string {
  switch (node.kind) {
    case "expression":
      return expressions.value(node.value);
    case "assign":
      return node.targets.reduceRight(
        (text, target) => `${expressions.target(target)} = ${text}`,
        expressions.value(node.value),
      );
    case "augmentedAssign":
      return `${expressions.print(node.target)} ${node.operator}= ${expressions.print(node.value)}`;
    case "annotatedAssign":
      return `${expressions.print(node.target)}: ${expressions.print(node.annotation)}${after(" = ", node.value)}`;
    case "typeAlias":
      return `type ${expressions.print(node.target)}${printTypeParameters(node.typeParameters)}${after(" = ", node.value)}`;
    case "delete":
      return `del ${expressions.list(node.targets)}`;
    case "pass":
    case "break":
    case "continue":
      return node.kind;
    case "return":
      return `return${after(" ", node.value)}`;
    case "raise":
      return `raise${after(" ", node.exception)}${after(" from ", node.cause)}`;
    case "assert":
      return `assert ${expressions.print(node.test)}${after(", ", node.message)}`;
    case "global":
    case "nonlocal":
      return `${node.kind} ${node.names.join(", ")}`;
    case "import":
      return `import ${printImportedNames(node.names)}`;
    case "importFrom":
      return `from ${node.module} import ${printImportedNames(node.names)}`;
  }
}

function opening(keyword: string, { isAsync }: { readonly isAsync?: true }): string {
  return isAsync ? `async ${keyword}` : keyword;
}

function after(prefix: string, expression: Expression | undefined): string {
  return expression ? prefix + expressions.print(expression) : "";
}

function printTypeParameters(parameters: readonly TypeParameter[] | undefined): string {
  if (!parameters?.length) return "";
  const texts = parameters.map(
    ({ stars = "", name, bound, default: fallback }) =>
      stars + name + after(": ", bound) + after(" = ", fallback),
  );
  return `[${texts.join(", ")}]`;
}

function printImportedNames(names: readonly ImportedName[]): string {
  return names.map(({ name, alias }) => (alias ? `${name} as ${alias}` : name)).join(", ");
}

function printWithItems(items: readonly WithItem[]): string {
  const texts = items.map(({ manager, target }) => {
    const text = expressions.print(manager) + after(" as ", target);
    // From 3.9, `with (a, b):` has two managers.
    return manager.kind === "tuple" && !target ? `(${text})` : text;
  });
  return texts.join(", ");
}

function indentOutsideStrings(source: string, indent: string): string {
  return source.replace(COMMENT_STRING_OR_NEWLINE, (token) => (token === "\n" ? token + indent : token));
}
