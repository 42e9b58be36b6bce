class Context:
    """Stands in for `assertRaises` or, with nothing to expect, for a context that changes nothing."""

    def __init__(self, expected=()):
        self.expected = expected

    def __enter__(self):
        return self

    def __exit__(self, kind, error, traceback):
        self.exception = error
        if not self.expected:
            return False
        print("raised", kind and kind.__name__, "" if kind is RecursionError else error)
        return kind is not None and issubclass(kind, self.expected)


def reporting(test):
    return lambda self, *args, msg=None: print(bool(test(*args)))


def ignoring(*args, **kwargs):
    return Context()


class TestCase:
    assertTrue = reporting(lambda a, *_: a)
    assertFalse = reporting(lambda a, *_: not a)
    assertEqual = reporting(lambda a, b, *_: a == b)
    assertListEqual = assertDictEqual = assertTupleEqual = assertSequenceEqual = assertEqual
    assertNotEqual = reporting(lambda a, b, *_: a != b)
    assertLess = reporting(lambda a, b, *_: a < b)
    assertLessEqual = reporting(lambda a, b, *_: a <= b)
    assertGreater = reporting(lambda a, b, *_: a > b)
    assertGreaterEqual = reporting(lambda a, b, *_: a >= b)
    assertIs = reporting(lambda a, b, *_: a is b)
    assertIsNot = reporting(lambda a, b, *_: a is not b)
    assertIsNone = reporting(lambda a, *_: a is None)
    assertIsNotNone = reporting(lambda a, *_: a is not None)
    assertIn = reporting(lambda a, b, *_: a in b)
    assertNotIn = reporting(lambda a, b, *_: a not in b)
    assertIsInstance = reporting(lambda a, b, *_: isinstance(a, b))
    assertNotIsInstance = reporting(lambda a, b, *_: not isinstance(a, b))
    setUp = subTest = addCleanup = assertWarns = assertWarnsRegex = ignoring

    def assertRaises(self, expected, *call, **kwargs):
        if not call:
            return Context(expected)
        with Context(expected):
            call[0](*call[1:], **kwargs)

    def assertRaisesRegex(self, expected, pattern, *call, **kwargs):
        return self.assertRaises(expected, *call, **kwargs)

    def fail(self, message=None):
        raise AssertionError(message)


class unittest:
    TestCase = TestCase


class warnings:
    catch_warnings = filterwarnings = simplefilter = check_warnings = ignoring


warnings_helper = warnings


class support:
    verbose = False
    infinite_recursion = ignoring
    check_impl_detail = staticmethod(lambda cpython=True: cpython)

    def gc_collect():
        import gc

        gc.collect()


class Pickle:
    """Many tests need only the number of the last protocol."""

    HIGHEST_PROTOCOL = 5

    def __getattr__(self, name):
        import pickle

        return getattr(pickle, name)


pickle = Pickle()
