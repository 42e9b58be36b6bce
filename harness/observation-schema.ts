import { type ZodType, z } from "zod";
import type { Halt, Observation } from "../program/observation.js";

const exception = z.object({ type: z.string(), message: z.string() });

export const observationSchema = z.object({
  line: z.int(),
  output: z.string().default(""),
  value: z.string().optional(),
  error: exception
    .extend({
      cause: exception.optional(),
      notes: z.array(z.string()).readonly().optional(),
      exitStatus: z.int().optional(),
    })
    .optional(),
}) satisfies ZodType<Observation>;

export const haltSchema = z.object({
  kind: z.enum(["crash", "timeout", "unsupported", "invalid"]),
  reason: z.string(),
  line: z.int().optional(),
  stderr: z.string().optional(),
  script: z.string().optional(),
}) satisfies ZodType<Halt>;

export const sideSchema = z.enum(["oracle", "target"]);
