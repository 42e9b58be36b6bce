import { InvalidArgumentError } from "commander";

export function count(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("It must be a whole number.");
  return Number(text);
}

/** Reads `1,2,5-9`. */
export function seedList(text: string): number[] {
  return text.split(",").flatMap((part) => {
    const [first = 0, last = first] = part.split("-").map(count);
    if (last < first) throw new InvalidArgumentError(`The range ${part} is empty.`);
    return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
  });
}
