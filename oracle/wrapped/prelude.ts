import { UNPRINTABLE_MESSAGE } from "../../program/observation.js";

/**
 * The functions through which a wrapped script reports. They use only what the smallest Pythons have, and
 * capture the built-ins that they need, since a case may rebind those names.
 *
 * A record is `marker`, a tag, its text, `marker` again and a newline. What lies between records is output.
 */
export function prelude(marker: string): string {
  return `_descry_any = BaseException
def _descry_reporters(print=print, repr=repr, str=str, type=type, getattr=getattr, issubclass=issubclass,
                      list=list, Exception=Exception, BaseException=BaseException, SystemExit=SystemExit):
    try:
        print("", end="", flush=True)
        options = {"flush": True}
    except Exception:
        options = {}
    def record(tag, text=""):
        print("".join(["${marker}", tag, ":", text, "${marker}"]), **options)
    def reader(owner, name, sample):
        try:
            read = owner.__dict__[name].__get__
            read(sample)
            return read
        except Exception:
            return lambda value: getattr(value, name, None)
    name_of = reader(type, "__name__", Exception)
    cause_of = reader(BaseException, "__cause__", Exception())
    attributes_of = reader(BaseException, "__dict__", Exception())
    def describe(prefix, error):
        record(prefix + "type", name_of(type(error)))
        try:
            record(prefix + "message", str(error))
        except BaseException:
            record(prefix + "message", "${UNPRINTABLE_MESSAGE}")
    def raised(error):
        describe("", error)
        try:
            if cause_of(error) is not None:
                describe("cause-", cause_of(error))
            notes = attributes_of(error).get("__notes__")
            for note in notes if type(notes) is list else ():
                if issubclass(type(note), str):
                    record("note", note)
        except Exception:
            pass
        if issubclass(type(error), SystemExit):
            record("end")
            raise SystemExit
    return record, lambda value: record("value", repr(value)), raised
_descry_record, _descry_value, _descry_raised = _descry_reporters()
`;
}
