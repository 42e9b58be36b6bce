import { type BlockOptions, generateBlock } from "../../generators/blocks.js";
import { featuresOf } from "../../generators/features.js";
import { printProgram } from "../../program/print.js";
import type { Program } from "../../program/syntax.js";
import type { Version } from "../../program/version.js";

export const version: Version = [3, 11, 7];
/** Only a new version has every feature, and only an old one is free of some hazards. */
export const newest: Version = [3, 15, 0];
export const eitherVersion = (block: number) => (block % 2 === 0 ? version : newest);

export function campaign(blocks: number, options: Partial<BlockOptions> = {}): Program[] {
  return Array.from({ length: blocks }, (_, block) =>
    generateBlock({ seed: 1, block, version, ...options }),
  ).flat();
}

export const featuresIn = (cases: readonly Program[]) =>
  new Set(cases.flatMap((program) => [...featuresOf(program)]));
export const textOf = (cases: readonly Program[]) => cases.map(printProgram).join("\n");
