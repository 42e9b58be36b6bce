import { createRequire } from "node:module";

/** The version of descry, and so of its runtime. */
export const VERSION: string = createRequire(import.meta.url)("descry/package.json").version;
