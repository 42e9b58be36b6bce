import {
  assign,
  attempt,
  call,
  compare,
  dot,
  type Line,
  list,
  raise,
  send,
  str,
  type Term,
} from "../../program/build.js";
import type { CaseBuilder } from "../case-builder.js";
import type { FeatureModule } from "../feature-module.js";
import { examining } from "../parts/builtin-objects.js";
import { lines } from "../probe-text.js";
import { show } from "../show.js";

function useAsException(builder: CaseBuilder): void {
  const { dice } = builder;
  // If the metaclass disowns an instance, `raise` calls the class for another.
  const mayBeRemade = builder.metaclasses.length > 0 && builder.isAbout("instance-checks");
  if (mayBeRemade && builder.avoids("throwing-a-class-that-makes-no-exception")) return;
  const thrown = builder.anyObject().name;
  const step = dice.oneOf<Line>(
    () => attempt(raise(thrown), builder.anyClass().name, call("print", str("caught"), show("error"))),
    () =>
      attempt(
        raise(thrown),
        [builder.anyClass().name, "ValueError"],
        call("print", str("caught"), show("error")),
      ),
    () => attempt(raise(thrown), "Exception", call("print", show(list("error", "error.args")))),
    () => attempt(raise(thrown), "Exception", call("print", compare("error.__traceback__", "is", null))),
    () => show(dot(builder.anyInstance().name, "args")),
    () =>
      assign(
        dot(builder.anyInstance().name, dice.pick(["args", "__cause__"])),
        dice.pick<Term>([[1], null, 1]),
      ),
  );
  builder.add(step);
}

/** Tried only on built-in and imported names. */
const EXCEPTION_NAME = /(Error|Exception|Warning|Exit|Interrupt|Iteration)$/;

function addNotes(builder: CaseBuilder): void {
  const note = (text: string) => send("noted", "add_note", str(text));
  const meddling = builder.dice.some([assign("noted.__notes__", builder.dice.pick<Term>([list(), []]))], 0.4);
  builder.add(
    assign("noted", call("ValueError")),
    note("one"),
    ...meddling,
    note("two"),
    show("noted.__notes__"),
  );
}

export const exceptionSubclasses: FeatureModule<"exception-subclasses"> = {
  name: "exception-subclasses",
  summary: "Subclasses of exceptions",
  themeChance: 0.05,
  signs: { header: ({ bases }, scope) => bases.some((base) => EXCEPTION_NAME.test(scope.wordOf(base))) },
  probes: [lines("class A(Exception): pass", "raise A"), lines("class A(KeyError): pass", "A(1).args")],
  steps: [
    { name: "add-notes", weight: 1.5, generate: addNotes },
    { name: "use-as-exception", weight: 4, generate: useAsException },
    examining("examine-exception", 2.5, {
      makers: [call("ValueError", str("why"))],
      fields: "__notes__ __cause__ __suppress_context__ __traceback__ args",
      methods: "add_note",
    }),
  ],
};
