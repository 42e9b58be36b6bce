/**
 * A generated case changes nothing shared in CPython. But an engine may allow a change that CPython refuses, such as
 * to `None.__class__`, and later cases would be blamed for it. This defines a function that describes the built-in
 * types within a case's reach, so that such a change shows.
 */
export const DESCRIBE_BUILT_INS = `def _descry_describer(values, type, len, dir):
    return lambda: [(type(value).__name__, len(dir(type(value)))) for value in values]
_descry_describe = _descry_describer((None, True, 1, 1.5, "", (), [], {}, object(), object, lambda: 0, Exception()), type, len, dir)
`;

/** Defines `_descry_watch`, which ends the script if the built-ins have changed since it began. */
export const WATCH_BUILT_INS = `${DESCRIBE_BUILT_INS}_descry_pristine = _descry_describe()
def _descry_watch():
    try:
        if _descry_describe() == _descry_pristine:
            return
    except _descry_any:
        pass
    _descry_end()
    raise SystemExit()
`;
