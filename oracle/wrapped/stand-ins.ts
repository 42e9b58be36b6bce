// What a script needs beyond its prelude to stand in for a person's file that is run from a shell.

import { dirname } from "node:path";
import { str } from "../../program/build.js";
import { printExpression } from "../../program/print.js";

/** unittest names the tests that failed only on standard error, which is not compared. */
const NAME_FAILED_TESTS = `def _descry_name_failed_tests(print, sorted):
    try:
        from unittest import TextTestRunner
        run = TextTestRunner.run
    except Exception:
        return
    def run_and_name(runner, tests):
        result = run(runner, tests)
        lines = ["FAIL: " + test.id() for test, _ in result.failures]
        lines += ["ERROR: " + test.id() for test, _ in result.errors]
        lines += ["UNEXPECTED SUCCESS: " + test.id() for test in result.unexpectedSuccesses]
        for line in sorted(lines):
            print(line)
        return result
    TextTestRunner.run = run_and_name
_descry_name_failed_tests(print, sorted)
`;

/** A few fresh runs of CPython do not show every side of a die. Those runs have other hash seeds, so they still vary. */
const SEED_RANDOM = `def _descry_seed_random():
    try:
        import os, random
        random.seed(int(os.environ["PYTHONHASHSEED"]))
    except Exception:
        pass
_descry_seed_random()
`;

/** `os._exit` would end the script before it had reported, which is how a crash looks. */
const REPORT_SUDDEN_EXIT = `def _descry_report_sudden_exit(raised, type, int, SystemExit):
    try:
        import os
        leave, process = os._exit, os.getpid()
    except Exception:
        return
    def _exit(status):
        if type(status) is not int or os.getpid() != process:
            leave(status)
        try:
            raised(SystemExit(status))
        except SystemExit:
            leave(0)
    os._exit = _exit
_descry_report_sudden_exit(_descry_raised, type, int, SystemExit)
`;

/** Py_FinalizeEx waits for threads and runs exit handlers. What they print counts towards the last step. */
const FINALIZE = `def _descry_finalize(raised, end, type, getattr, issubclass, SystemExit):
    def finalize():
        for module, function in ("threading", "_shutdown"), ("atexit", "_run_exitfuncs"):
            try:
                import sys
                getattr(sys.modules[module], function)()
            except _descry_any:
                pass
    def on_raised(error):
        if issubclass(type(error), SystemExit):
            finalize()
        raised(error)
    def on_end():
        finalize()
        end()
    return on_raised, on_end
_descry_raised, _descry_end = _descry_finalize(_descry_raised, _descry_end, type, getattr, issubclass, SystemExit)
`;

/** A script gets each only if its steps mention the subject. `os._exit` skips finalizing, so it comes before it. */
const BY_SUBJECT = [
  [/\bunittest\b/, NAME_FAILED_TESTS],
  [/\b(?:import|from) .*\brandom\b/, SEED_RANDOM],
  [/\bos\._exit\b|\bfrom os import .*\b_exit\b/, REPORT_SUDDEN_EXIT],
  [/\b(?:atexit|threading)\b/, FINALIZE],
] as const;

/** The code that goes before the steps of a file, given their text and the file's path if it has one. */
export function standIns(steps: string, path: string | undefined): string {
  const needed = BY_SUBJECT.flatMap(([subject, code]) => (subject.test(steps) ? code : []));
  return [path === undefined ? "" : standAt(path), ...needed].join("");
}

function standAt(path: string): string {
  return `__file__ = ${printExpression(str(path))}
def _descry_stand_in():
    try:
        import sys
        sys.path.insert(0, ${printExpression(str(dirname(path)))})
        sys.argv[:] = [__file__]
    except Exception:
        pass
_descry_stand_in()
`;
}
