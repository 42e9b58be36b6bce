import { UNPRINTABLE_MESSAGE } from "../../program/observation.js";

/**
 * The functions through which a script reports. They keep to the plainest Python, and capture the built-ins
 * that they need, since a case may rebind those names.
 *
 * A record is `marker`, a tag, a colon, its text, `marker` again and a newline. What lies between is output.
 * A script ends early if a case has left it unable to bind a global, as an error in a class body can in MicroPython.
 * An exception is stray if `mro()` left BaseException out of its ancestors, so that only a bare `except` catches it.
 * Flushing is slow, so cases that share a script flush only as they start.
 */
export function prelude(marker: string, isAlone: boolean, isFile: boolean): string {
  return `_descry_any = BaseException
def _descry_reporters(print, repr, str, int, list, type, getattr, issubclass, Exception, SystemExit):
    promptly = {}
    try:
        print("", end="", flush=True)
        promptly["flush"] = True
    except Exception:
        pass
${isFile ? KEEP_OUTPUT : ""}    usually = ${isAlone ? "promptly" : "{}"}
    next_step = [0]
    def record(text):
        print("${marker}" + text + "${marker}", **usually)
    def end():
        print("${marker}end:${marker}", **promptly)
    def case(number):
        if _descry_number != number:
            end()
            raise SystemExit()
        next_step[0] = 0
        print("${marker}case:${marker}", **promptly)
    def step(index):
        if index < next_step[0]:
            return False
        next_step[0] = index + 1
        print("${marker}step:${marker}", **usually)
        return True
    def value(result):
        record("".join(["value:", repr(result)]))
    def reader(owner, name, sample):
        try:
            read = owner.__dict__[name].__get__
            read(sample)
            return read
        except Exception:
            return lambda subject: getattr(subject, name, None)
    name_of = reader(type, "__name__", Exception)
    cause_of = reader(_descry_any, "__cause__", Exception())
    attributes_of = reader(_descry_any, "__dict__", Exception())
    def describe(prefix, error):
        record("".join([prefix, "type:", name_of(type(error))]))
        try:
            record("".join([prefix, "message:", str(error)]))
        except:
            record(prefix + "message:${UNPRINTABLE_MESSAGE}")
    def raised(error):
        describe("", error)
        try:
            if cause_of(error) is not None:
                describe("cause-", cause_of(error))
            notes = attributes_of(error).get("__notes__")
            if type(notes) is list:
                for note in notes:
                    if issubclass(type(note), str):
                        record("".join(["note:", note]))
        except Exception:
            pass
        if issubclass(type(error), SystemExit):
            code = getattr(error, "code", error.args[0] if error.args else None)
            if issubclass(type(code), int):
                record("status:" + str(int(code) & 255))
            else:
                record("status:0" if code is None else "status:1")
            end()
            raise SystemExit()
    def stray():
        import sys
        raised(sys.exc_info()[1])
    return [case, step, value, raised, stray, end]
_descry_case, _descry_step, _descry_value, _descry_raised, _descry_stray, _descry_end = _descry_reporters(print, repr, str, int, list, type, getattr, issubclass, Exception, SystemExit)
`;
}

/** A person's file may redirect `sys.stdout` for a few steps, which must not take the records with it. */
const KEEP_OUTPUT = `    try:
        import sys
        print("", end="", file=sys.stdout)
        promptly["file"] = sys.stdout
    except Exception:
        pass
`;
