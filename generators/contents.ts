import { forEachChild, isStatement, type Node } from "../program/walk.js";
import { type Feature, noteFeatures } from "./features.js";

/** What a few steps bring into a case. */
export interface Contents {
  readonly features: Set<Feature>;
  /** Modules that the steps name, and the case must import. */
  readonly modules: string[];
  lineCount: number;
}

const MODULES = new Set(["abc", "functools", "math", "operator", "sys", "types", "weakref"]);

export function contentsOf(lines: readonly Node[]): Contents {
  const contents: Contents = { features: new Set(), modules: [], lineCount: 0 };
  for (const line of lines) gather(line, contents);
  return contents;
}

/** Every generated step passes through here. Going straight to the children of common nodes saves a third. */
function gather(node: Node, contents: Contents): void {
  noteFeatures(node, contents.features);
  switch (node.kind) {
    case "name":
      if (MODULES.has(node.name)) contents.modules.push(node.name);
      break;
    case "str":
    case "int":
      break;
    case "attribute":
      gather(node.object, contents);
      break;
    case "call":
      gather(node.callee, contents);
      for (const argument of node.args) gather(argument, contents);
      for (const { value } of node.keywords) gather(value, contents);
      break;
    case "tuple":
    case "list":
      for (const part of node.items) gather(part, contents);
      break;
    case "expression":
    case "return":
      contents.lineCount++;
      if (node.value) gather(node.value, contents);
      break;
    default:
      gatherUncommon(node, contents);
  }
}

/** Apart from `gather`, where its closure would cost an allocation for every node. */
function gatherUncommon(node: Node, contents: Contents): void {
  if (isStatement(node)) contents.lineCount++;
  forEachChild(node, (child) => gather(child, contents));
}
