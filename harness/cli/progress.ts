import yoctoSpinner from "yocto-spinner";
import { notify } from "./output.js";

/** In a log, the lines come ever less often, down to one a minute. */
const FIRST_LINE_MILLISECONDS = 5000;
const LONGEST_SILENCE_MILLISECONDS = 60_000;

/** Shows a spinner on a terminal while `work` runs, and anywhere else a line now and then. */
export async function withProgress<Result>(
  text: string,
  work: (update: (text: string) => void) => Promise<Result>,
): Promise<Result> {
  let latest = text;
  const isTerminal = process.stderr.isTTY && process.env.TERM !== "dumb" && !("CI" in process.env);
  const stop = (isTerminal ? spin : log)(() => latest);
  try {
    return await work((updated) => {
      latest = updated;
    });
  } finally {
    stop();
  }
}

function spin(read: () => string): () => void {
  const spinner = yoctoSpinner({ text: read(), handleSignals: false }).start();
  // Setting the text redraws it, and updates can come thousands of times a second.
  const redraw = setInterval(() => {
    spinner.text = read();
  }, 100);
  return () => {
    clearInterval(redraw);
    spinner.stop();
  };
}

function log(read: () => string): () => void {
  const start = performance.now();
  const line = () => {
    const elapsed = performance.now() - start;
    notify(`[${Math.round(elapsed / 1000)} s] ${read()}`);
    timer = setTimeout(line, Math.min(elapsed, LONGEST_SILENCE_MILLISECONDS));
  };
  let timer = setTimeout(line, FIRST_LINE_MILLISECONDS);
  return () => clearTimeout(timer);
}
