import { visibleBlock } from "./wording.js";

/** HTML that the `html` tag built. Anything else that goes into a page is text. */
export class Markup {
  constructor(readonly source: string) {}
}

type Content = Markup | string | number | false | undefined | readonly Content[];

/** A template tag that escapes every value, so that text cannot become markup by being overlooked. */
export function html(literals: TemplateStringsArray, ...values: readonly Content[]): Markup {
  return new Markup(String.raw({ raw: literals }, ...values.map(render)));
}

function render(content: Content): string {
  if (content === false || content === undefined) return "";
  if (content instanceof Markup) return content.source;
  if (typeof content === "object") return content.map(render).join("");
  return visibleBlock(String(content)).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
