/** The user's environment, less whatever would make one machine's Python answer differently. The JIT must not. */
export function pythonEnvironment(hashSeed = 0): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(([name]) => !/^(PYTHON(?!_JIT)|LC_|LANG)/.test(name));
  return {
    ...Object.fromEntries(inherited),
    LC_ALL: "C",
    PYTHONHASHSEED: `${hashSeed}`,
    PYTHONIOENCODING: "utf-8",
    PYTHONNOUSERSITE: "1",
    PYTHONUTF8: "1",
    PYTHONWARNINGS: "ignore",
  };
}

/** For a process that runs a script, and must leave nothing in the folder of a person's file. */
export function scriptEnvironment(hashSeed = 0): NodeJS.ProcessEnv {
  return { ...pythonEnvironment(hashSeed), PYTHONDONTWRITEBYTECODE: "1" };
}

/** The variables that the user has set and that an interpreter may not start without. */
export function withheldVariables(): string[] {
  return ["PYTHONPATH", "PYTHONHOME"].filter((name) => process.env[name]);
}
