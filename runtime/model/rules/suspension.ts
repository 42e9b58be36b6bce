import { statedIn } from "./rule.js";

/** What generators, coroutines and the statements that drive them decide. */
export const SUSPENSION_RULES = {
  ...statedIn(
    { cFunction: "gen_send_ex2" },
    {
      "generator.resumed": {
        summary: "the {type} runs on from where it stopped, until it next suspends or ends",
        situation: "a generator or coroutine is resumed",
        rarity: "common",
      },
      "generator.sent": {
        summary: "the value that is sent to the {type} becomes the result of the yield at which it waits",
        situation: "a value is sent to a generator or coroutine",
        rarity: "common",
      },
      "generator.not-started": {
        summary: "the {type} has not started, so it can only be sent None",
        situation: "a value is sent to a generator or coroutine that has not started",
        rarity: "rare",
        refuses: true,
      },
      "generator.running": {
        summary: "the {type} is running, and cannot be resumed until it suspends",
        situation: "a generator or coroutine is resumed while it runs",
        rarity: "rare",
        refuses: true,
      },
      "generator.exhausted": {
        summary: "the {type} has ended, so none of its code runs again",
        situation: "a generator that has ended is resumed",
        rarity: "notable",
      },
      "generator.stop-escapes": {
        summary: "an exception that would pass for the end of the {type} becomes a RuntimeError",
        situation: "StopIteration or StopAsyncIteration escapes from a generator or coroutine",
        rarity: "rare",
        refuses: true,
      },
      "generator.thrown-context": {
        summary: "the exception that the {type} was handling becomes the context of the one thrown in",
        situation: "an exception is thrown into a generator that is handling another",
        rarity: "notable",
        needs: "thrownExceptionsGainContext",
      },
    },
  ),
  ...statedIn(
    { section: "Coroutine Objects", cFunction: "_gen_throw" },
    {
      "generator.thrown": {
        summary: "throw() raises the exception where the {type} waits",
        situation: "an exception is thrown into a generator or coroutine",
        rarity: "notable",
      },
      "generator.throw-class": {
        summary: "throw() was given the class {type}, and makes an instance from its other arguments",
        situation: "throw() is given an exception class",
        rarity: "common",
      },
      "generator.closed": {
        summary: "close() raises GeneratorExit where the {type} waits, and swallows it if it comes back",
        situation: "a generator or coroutine is closed",
        rarity: "notable",
        cFunction: "gen_close",
      },
      "generator.ignored-exit": {
        summary: "the {type} yielded while it was being closed, which is an error",
        situation: "a generator or coroutine yields while it is being closed",
        rarity: "rare",
        refuses: true,
        cFunction: "gen_close",
      },
      "coroutine.reused": {
        summary: "the {type} has been awaited already, and can be awaited only once",
        situation: "a coroutine is awaited a second time",
        rarity: "rare",
        refuses: true,
        cFunction: "gen_send_ex2",
      },
      "delegate.send": {
        summary: "yield from and await pass a sent value to the attribute send of their iterator",
        situation: "a sent value is passed on to an iterator's send()",
        rarity: "rare",
        cFunction: "PyIter_Send",
      },
      "delegate.throw": {
        summary: "yield from and await pass a thrown exception to the attribute throw of their iterator",
        situation: "a thrown exception is passed on to an iterator's throw()",
        rarity: "rare",
      },
      "delegate.no-throw": {
        summary:
          "the iterator, of type {type}, has no throw, so the exception is raised in the frame that waits on it",
        situation: "an exception is thrown at an iterator that has no throw()",
        rarity: "rare",
      },
      "delegate.close": {
        summary:
          "GeneratorExit first closes the iterator that yield from or await waits on, if that has a close",
        situation: "GeneratorExit has to close the iterator that a frame waits on",
        rarity: "rare",
        cFunction: "gen_close_iter",
      },
      "delegate.result": {
        summary: "the value with which the {type} stops is the result of yield from or await",
        situation: "yield from or await gives the value that its iterator stops with",
        rarity: "notable",
        cFunction: "_PyGen_FetchStopIterationValue",
      },
    },
  ),
  ...statedIn(
    { section: "Awaitable Objects", cFunction: "_PyCoro_GetAwaitableIter" },
    {
      "await.hook": {
        summary: "await calls __await__ on {holder}, and waits on the iterator that it returns",
        situation: "await calls __await__",
        rarity: "notable",
      },
      "await.coroutine": {
        summary: "await drives the {type} itself, with no call of __await__",
        situation: "a coroutine is awaited",
        rarity: "common",
      },
      "delegate.coroutine": {
        summary: "only a generator that types.coroutine has marked may yield from a coroutine",
        situation: "a plain generator yields from a coroutine",
        rarity: "rare",
        refuses: true,
        cFunction: "_PyEval_EvalFrameDefault",
      },
    },
  ),
  ...statedIn(
    { section: "Asynchronous Iterators" },
    {
      "iterate.async-hook": {
        summary: "asynchronous iteration calls {name} on {holder}",
        situation: "asynchronous iteration calls {name}",
        rarity: "notable",
        isPerName: true,
      },
      "async-generator.yielded": {
        summary: "what an asynchronous generator yields ends the awaitable that drives it, as its result",
        situation: "an asynchronous generator yields a value",
        rarity: "notable",
        cFunction: "async_gen_unwrap_value",
      },
      "async-generator.thrown": {
        summary: "{name}() raises its exception in the asynchronous generator once it is awaited",
        situation: "{name}() of an asynchronous generator is awaited",
        rarity: "notable",
        isPerName: true,
        cFunction: "async_gen_athrow_send",
      },
    },
  ),
  ...statedIn(
    { section: "Asynchronous Context Managers" },
    {
      "context.async-entered": {
        summary:
          "__aenter__ and __aexit__ are both found on the type before either runs, and their results are awaited",
        situation: "an async with statement finds __aenter__ and __aexit__ on the type",
        rarity: "common",
      },
    },
  ),
};
