/** The target that stands for descry's own implementation. */
export const RUNTIME = "runtime";
/** The oracle itself, kept from specialising. Whatever differs is then a fault of CPython. */
export const UNSPECIALISED = "unspecialised";
export const FILE_PLACEHOLDER = "{file}";
export const BUILT_IN_ENGINE = /^(?<engine>brython|skulpt)(?::(?<folder>.*))?$/s;
export const MODULE_EXTENSION = /\.[cm]?[jt]s$/;

/** Whether the text says what to start. Any other can only be a name from the settings. */
export function isTargetSpec(text: string): boolean {
  return (
    text === RUNTIME ||
    text === UNSPECIALISED ||
    text.includes(FILE_PLACEHOLDER) ||
    BUILT_IN_ENGINE.test(text) ||
    MODULE_EXTENSION.test(text)
  );
}
