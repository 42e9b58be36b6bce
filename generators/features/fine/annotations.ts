import {
  annotate,
  assign,
  call,
  decorated,
  def,
  defineClass,
  del,
  dict,
  type Line,
  lambda,
  list,
  or,
  returns,
  send,
  str,
} from "../../../program/build.js";
import { changed } from "../../../program/changed.js";
import type { StatementOf } from "../../../program/syntax.js";
import type { CaseBuilder } from "../../case-builder.js";
import type { FeatureModule } from "../../feature-module.js";
import { always } from "../../inspection/queries.js";
import { defineAndUse, say, usableLines } from "../../parts/own-classes.js";
import { lines, withA } from "../../probe-text.js";
import { show } from "../../show.js";

/** The printing shows whether and when an annotation is evaluated. */
const noted = (label: string) => or(say("annotation", str(label)), str(label));

const annotationsOf = (owner: string) => show(call("list", send(`${owner}.__annotations__`, "items")));

function annotatedMethod(): Line {
  const method = def(
    "f",
    "self, x, *args",
    annotate("local", noted("local"), 1),
    annotate("self.y", noted("attribute"), 2),
    returns("local"),
  );
  const parameters = method.parameters.map((one, index) =>
    index > 0 ? changed(one, { annotation: noted(one.name) }) : one,
  );
  return changed(method, { parameters, returns: noted("return") });
}

function showAnnotations(builder: CaseBuilder): void {
  const { dice } = builder;
  const variables = usableLines(builder, [
    annotate("x", noted("x"), 1),
    annotate("y", "int"),
    annotate("z", "x"),
    annotate("__p", str("Noted"), 2),
  ]);
  const definition = defineClass(
    "Noted",
    [],
    ...variables.filter((_, index) => index === 0 || dice.chance(0.5)),
    annotatedMethod(),
  );
  const isDecorated = builder.has("decorators") && dice.chance(0.5);
  const decorator = def("look", "cls", call("print", annotationsOf("cls")), returns("cls"));
  defineAndUse(builder, isDecorated ? [decorator, decorated("look", definition)] : [definition], [
    annotationsOf("Noted"),
    annotationsOf("Noted.f"),
    list(send(call("Noted"), "f", 1), call("hasattr", "Noted", str("y"))),
  ]);
}

const isAnnotated = ({ parameters, returns }: StatementOf<"function">) =>
  returns !== undefined || parameters.some(({ annotation }) => annotation);

/** From 3.14 the annotations are worked out by `__annotate__`, and a change to either discards the other. */
function replaceAnnotations(builder: CaseBuilder): void {
  const { dice } = builder;
  const changes = [
    assign("Noted.__annotations__", dict([str("y"), 1])),
    del("Noted.__annotations__"),
    assign("Noted.__annotate__", lambda("format", dict([str("z"), 1]))),
    assign("Noted.__annotate__", null),
  ];
  const member = dice.pick([
    annotate("x", "int", 1),
    annotate("x", "int", 1),
    assign("__annotations__", dict([str("x"), 1])),
    def("__annotate__", "format", returns(dict([str("x"), 1]))),
  ]);
  const look = builder.usable([
    call("sorted", call("getattr", "Noted", str("__annotations__"), [])),
    call("callable", call("getattr", "Noted", str("__annotate__"), null)),
    ...(builder.has("class-dict-keys") ? [call("list", "Noted.__dict__")] : []),
  ]);
  defineAndUse(
    builder,
    [defineClass("Noted", [], member)],
    [...dice.some([list(...look)], 0.5), ...dice.sample(changes, 2).map((change) => [change, list(...look)])],
  );
}

export const annotations: FeatureModule<"annotations"> = {
  name: "annotations",
  summary: "Annotations",
  requires: ["metadata"],
  isFine: true,
  signs: {
    words: "__annotations__ __annotate__",
    syntax: { annotatedAssign: always, function: isAnnotated },
  },
  probes: [
    withA("x: int = 1", "'x' in A.__annotations__"),
    lines("def f(x: int): pass", "'x' in f.__annotations__"),
  ],
  steps: [
    { name: "replace-annotations", weight: 1.5, generate: replaceAnnotations },
    { name: "show-annotations", weight: 2, weightElsewhere: 0.9, generate: showAnnotations },
  ],
};
