import { type ZodType, z } from "zod";
import type { CampaignResult } from "../campaign/result.js";
import { UsageError } from "../errors.js";
import { SEVERITIES, severityOf } from "../explain/severity.js";
import { titleOf } from "../explain/title.js";
import { parseJson, readText } from "../json-file.js";
import { haltSchema, observationSchema, sideSchema } from "../observation-schema.js";

const count = z.int().nonnegative();
const texts = z.array(z.string());

const differenceSchema = z.object({
  step: count,
  line: z.int(),
  parting: z.enum([
    "value",
    "exception",
    "message",
    "output",
    "exit",
    "syntax",
    ...haltSchema.shape.kind.options,
  ]),
  blame: sideSchema.default("target"),
  signature: z.string(),
  expected: observationSchema.optional(),
  actual: observationSchema.optional(),
  stderr: z.string().optional(),
  halt: haltSchema.extend({ side: sideSchema }).optional(),
});

const caseFields = z.object({
  title: z.string(),
  severity: z.enum(SEVERITIES),
  rule: z.string().optional(),
  file: z.string().nullable(),
  count,
  firstRun: count,
  known: z.boolean(),
  reason: z.string().optional(),
  excused: z.literal(true).optional(),
  key: z.string(),
  name: z.string(),
  verdict: z.enum(["differ", ...haltSchema.shape.kind.options]),
  source: z.string(),
  difference: differenceSchema,
  shrinking: z.enum(["complete", "partial", "flaky"]),
  regression: z.literal(true).optional(),
  leak: z.literal(true).optional(),
  needs: texts,
  features: texts,
  missingFeature: z.string().optional(),
  explanation: texts,
  suspects: texts.default([]),
  traits: texts.default([]),
  seed: z.int(),
  replay: z.string(),
  script: z.string().optional(),
});

/** A result of descry 0.1 has no titles, ranks or variants. */
const findingSchema = caseFields
  .partial({ title: true, severity: true })
  .extend({ variants: z.array(caseFields).default([]), own: z.object({ count, firstRun: count }).optional() })
  .transform((finding) => ({
    ...finding,
    title: finding.title ?? titleOf(finding.difference),
    severity: finding.severity ?? severityOf(finding.difference),
  }));

const baselineSchema = z.object({
  name: z.string(),
  version: z.string(),
  accepted: z.literal(true).optional(),
  runs: count,
  regressed: count,
  fixed: count,
  changed: count,
  changes: z.array(
    z.object({
      change: z.enum(["fixed", "changed"]),
      operation: z.string(),
      count,
      firstRun: count,
      step: z.string(),
    }),
  ),
  unrepeated: count.optional(),
});

const ruleScoreSchema = z
  .object({ judged: count, agreed: count })
  .refine(({ judged, agreed }) => agreed <= judged, "more steps agreed than were judged");

const resultSchema = z.object({
  seed: z.int(),
  oracle: z.string(),
  target: z.object({ name: z.string(), version: z.string() }),
  shard: z.object({ index: z.int().min(1), count: z.int().min(1) }).refine((it) => it.index <= it.count),
  plannedRuns: count.optional(),
  runs: count,
  steps: count,
  judgedSteps: count.default(0),
  agreedSteps: count.optional(),
  raisedSteps: count,
  unrepeatedCrashes: count.optional(),
  baseline: baselineSchema.optional(),
  steeredRound: texts.default([]),
  turnedOff: texts.default([]),
  seconds: z.number(),
  interrupted: z.literal(true).optional(),
  features: z.record(z.string(), z.object({ cases: count, failures: count })),
  rules: z.record(z.string(), count),
  score: z.record(z.string(), ruleScoreSchema).default({}),
  findings: z.array(findingSchema),
  corpus: z
    .object({
      entries: count,
      problems: z.array(z.object({ file: z.string(), message: z.string(), status: z.literal([1, 2]) })),
    })
    .optional(),
}) satisfies ZodType<CampaignResult>;

export function readResult(file: string): CampaignResult {
  const text = readText(file);
  // This is what a shell's redirection leaves when the campaign dies.
  if (!text.trim()) throw new UsageError(`${file} is empty, so its campaign did not finish`);
  return parseJson(resultSchema, text, file, 'a result of "descry fuzz --json"');
}
