export interface Edit {
  readonly file: string;
  /** A short snippet that occurs exactly once there, layout aside. */
  readonly from: string;
  readonly to: string;
}

export function edit(file: string, from: string, to: string): Edit {
  return { file, from, to };
}

/** `owner` names what the edit belongs to, for the error if its snippet is gone. */
export function applyEdit(source: string, { file, from, to }: Edit, owner: string): string {
  const pattern = patternOf(from);
  const count = source.match(pattern)?.length ?? 0;
  if (count !== 1) throw new Error(`${owner} needs one \`${from}\` in ${file}, and found ${count}.`);
  return source.replace(pattern, () => to);
}

/** Matches a snippet however the formatter has wrapped it. */
function patternOf(snippet: string): RegExp {
  const tokens = (snippet.match(/\w+|\S/g) ?? []).map((token) => {
    const literal = token.replace(/\W/, "\\$&");
    return /[)\]}]/.test(token) ? `(?:,\\s*)?${literal}` : literal;
  });
  return new RegExp(tokens.join("\\s*"), "g");
}
