// Runs files as they are on an engine, and prints what became of each as JSON.
import { readFileSync } from "node:fs";

const [loader, ...files] = process.argv.slice(2);
const engine = (await import(loader)).default();
const outcomes = files.map((file) => {
  let stdout = "";
  try {
    engine.execute(readFileSync(file, "utf8"), (text) => {
      stdout += text;
    });
    return { stdout, failed: false };
  } catch {
    return { stdout, failed: true };
  }
});
console.log(`\n${JSON.stringify(outcomes)}`);
