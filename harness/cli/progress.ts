import yoctoSpinner from "yocto-spinner";

/** Shows a spinner on a terminal while `work` runs, and nothing anywhere else. */
export async function withProgress<Result>(
  text: string,
  work: (update: (text: string) => void) => Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY || process.env.TERM === "dumb" || "CI" in process.env) return work(() => {});
  const spinner = yoctoSpinner({ text, handleSignals: false }).start();
  let latest = text;
  // Setting the text redraws it, and updates can come thousands of times a second.
  const redraw = setInterval(() => {
    spinner.text = latest;
  }, 100);
  try {
    return await work((updated) => {
      latest = updated;
    });
  } finally {
    clearInterval(redraw);
    spinner.stop();
  }
}
