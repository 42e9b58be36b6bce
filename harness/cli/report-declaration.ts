import type { Command } from "commander";
import { filePath, withExamples } from "./options.js";

export function registerReport(descry: Command): void {
  const report = descry
    .command("report")
    .description("merge the results of campaigns, and write reports")
    .argument("<result.json...>", 'what "descry fuzz --json" printed')
    .option("--junit <file>", "write JUnit XML", filePath)
    .option("--markdown <file>", "write Markdown, such as a job summary", filePath)
    .option("--html <file>", "write one self-contained page", filePath)
    .option("--json", "print one JSON document, and nothing else, on standard output")
    .action(async (files, flags) => (await import("./commands/report.js")).report(files, flags));
  withExamples(report, [
    "descry report shard-*.json --html report.html --junit junit.xml",
    'descry report result.json --markdown "$GITHUB_STEP_SUMMARY"',
  ]);
}
