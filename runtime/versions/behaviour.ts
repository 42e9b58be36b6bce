import { before, between, since, type Timeline } from "./timeline.js";

const METADATA = ["__module__", "__name__", "__qualname__", "__doc__"];
const COPYING = ["__copy__", "__deepcopy__"];
const UNPACKING = ["__unpacked__", "__typing_unpacked_tuple_args__"];

/** Where versions of CPython behave differently. `messages.ts` has where they only word things differently. */
export const BEHAVIOUR = {
  // Creating classes
  typeNewTakesOneArgument: before("3.9"),
  /** `mro()` runs before the class has its slot, `__dict__` and `__weakref__` descriptors. */
  mroPrecedesDescriptors: since("3.10"),
  refusesEmptyMro: since("3.10"),
  setNameErrorsGainNote: since("3.12"),
  classDictCell: since("3.12"),
  classesStoreFirstLine: since("3.13"),
  classesStoreStaticAttributes: since("3.13"),
  /** All classes share one `__dict__` and one `__weakref__` descriptor, stored before the slots. */
  sharedStorageDescriptors: since("3.15"),
  unsafeNewChecksInstantiable: since("3.13.6"),
  /** `__init__` runs on an instance of the class itself, even if `mro()` has left the class out. */
  exactInstancesAreInitialised: since("3.11"),
  subclassHookTakesOneArgument: since("3.13"),

  // Layout
  /** Earlier, the collector tracked a class's instances only if they could hold references. */
  allClassesAreCollected: { "3.8": false, "3.8.7": true, "3.9": false, "3.9.1": true },
  staticAttributesSeedSharedKeys: since("3.14"),
  /** Which classes' instances hold their attributes themselves, until something needs a dictionary. */
  inlineValuesNeed: { "3.8": "plain base", "3.13": "no fields", "3.14": "fixed size" } as const,
  managedDict: since("3.11"),
  managedDictOnVariableSize: since("3.12"),
  managedDictOffsetIsMinusOne: since("3.12"),
  managedWeakReferences: since("3.12"),
  /** `__dict__` and `__weakref__` on any variable-sized base, and named slots on `tuple`. */
  variableSizeTakesSomeSlots: since("3.15"),
  /** `__bases__` may move a class to a base that has less, and only sizes count in comparing layouts. */
  basesMayLoseStorage: since("3.15"),

  // Attributes
  /** The error's argument is the name object itself, not a message. */
  failedDeletesRaiseTheName: before("3.11"),

  // Attributes: which failures set `AttributeError.name` and `.obj`
  attributeErrorsHaveContext: since("3.10"),
  /** Earlier, each access that the error passed through put its own in their place. */
  firstErrorContextStays: since("3.10.3"),
  /** `object.__getattribute__` gives the context too, when it is called by name. */
  genericGetGivesContext: since("3.10.8"),
  /** Refusing `object.__setattr__`, the message names the built-in base and not the class. */
  bypassNamesBuiltInBase: before("3.8.4"),
  inlineDeletesHaveContext: since("3.15"),
  refusedWritesHaveContext: since("3.13"),

  // Descriptors
  objectDescriptorsOmitOwner: since("3.15"),
  qualifiedFunctionLabels: since("3.9"),
  propertySubclassKeepsDoc: since("3.12"),
  /** A subclass is given its getter's `__doc__` twice, and no `__doc__` if the getter has none at all. */
  propertyStoresGetterDocEarly: between("3.12", "3.12.5"),
  propertyBorrowsGetterName: since("3.13"),
  classMethodChains: between("3.9", "3.13"),
  chainedClassMethodPassesOwner: since("3.10"),
  attributesThatWrappersCopy: {
    "3.8": [] as string[],
    "3.10": [...METADATA, "__annotations__"],
    "3.14": METADATA,
  },
  wrappersStartWithNone: { "3.8": false, "3.13.13": true, "3.14": false, "3.14.4": true },
  wrappersAreSetByNew: since("3.15"),
  superHasVectorcall: since("3.11"),
  enumerateHasVectorcall: since("3.11"),
  partialBinds: since("3.14"),
  partialMethodShowsEmptyGroups: before("3.12.5"),
  partialMethodBackLink: { "3.8": "_partialmethod", "3.13": "__partialmethod__" },
  partialReprIsQualified: since("3.13"),
  cachedPropertyCopiesModule: since("3.13"),
  mappingProxyHasNoOrder: since("3.15"),

  // Special methods
  /** An AttributeError from a special method's own `__get__` counts as absence, and nothing else does. */
  attributeErrorHidesSpecialMethod: since("3.14"),
  boolMayBeNone: since("3.14"),
  classGetItemMayBeNone: since("3.11"),
  inPlacePowerFallsBack: since("3.10"),
  ternaryPowerReflects: since("3.14"),
  indexIsExactInt: since("3.10"),
  intUsesTrunc: before("3.14"),
  truncResultUsesInt: before("3.10"),
  notImplementedHasNoTruth: since("3.14"),
  contextProtocolErrors: since("3.11"),
  exitIsFoundFirst: since("3.14"),
  /** Any failure of `__iter__` is reported as the lack of it. */
  searchHidesErrors: before("3.8.4"),
  searchComparesItemFirst: since("3.9"),
  spentReversalSkipsLength: since("3.14"),
  tupleAsksForLength: before("3.14"),
  listIteratesToExtendItself: before("3.13"),
  listAsksForLengthTwice: before("3.10.5"),

  // Generators and coroutines
  asyncExitIsFoundFirst: { "3.8": true, "3.9": false, "3.14": true },
  thrownExceptionsGainContext: since("3.9"),
  /** An iterator that has lost its `__next__` is sent `None`. */
  delegationFallsBackOnSend: since("3.10"),
  throwIsFastCall: since("3.11"),
  unstartedGeneratorsConvertStop: before("3.12"),
  /** A StopIteration that is thrown at `yield from` or `await` gives its result, wherever it came from. */
  thrownStopEndsDelegation: since("3.12"),
  /** While it passes `throw` or `close` on. */
  runningGeneratorsShowDelegate: before("3.13"),
  /** Closing a generator that has not started does not clear its frame. */
  closeLeavesUnstartedFrame: between("3.12", "3.12.1"),
  /** The generator's own frame refuses a first value other than `None`, and so ends. */
  refusedSendEndsGenerator: between("3.10", "3.10.2"),
  closeReturnsValue: since("3.13"),
  /** The StopIteration that carries a value is made by a call: it keeps even `None`, and has no context. */
  stopValueIsMadeByCall: { "3.8": false, "3.12.9": true, "3.13": false, "3.13.2": true },
  /** The awaitables of an asynchronous generator start and end by `throw` as they do by `send`. */
  asyncRequestsKeepState: since("3.12.4"),
  closeReachesAsyncGenerator: since("3.13"),
  throwChecksStateFirst: since("3.15"),
  /** A generator counts as running while the `throw` of its delegate is looked up. */
  throwRunsWhileFindingMethod: since("3.15"),
  athrowCountsAtOnce: since("3.15"),
  delegatedListsAreFolded: since("3.15"),
  /** The types that `yield from` walks by index, with no iterator for a program to see. */
  delegationIndexes: { "3.8": [] as string[], "3.15": ["list", "tuple", "str", "bytes"] },

  // Patterns
  matchStatement: since("3.10"),
  /** `**rest` copies as `{**subject}` does, so an AttributeError on the way becomes a TypeError. */
  restOfMappingIsADisplay: since("3.11"),

  // Copying
  objectHasGetState: since("3.11"),
  /** `copyreg` takes a class for built in if its `__new__` is, whatever its flags say. */
  reductionStopsAtBuiltInNew: since("3.9.1"),

  // Built-in values and modules
  /** An argument that has to be an integer may have only `__int__`, unless it is a float. */
  intArgumentsUseInt: before("3.10"),
  /** `complex` reads a subclass of `float` directly, and does not call its `__float__`. */
  complexReadsFloats: since("3.14"),
  /** Earlier, the real operand of complex arithmetic was given an imaginary part of zero. */
  realsHaveNoImaginaryPart: since("3.14"),
  /** The report of an error in `__release_buffer__` holds the `repr` of the object. */
  failedReleaseShowsExporter: before("3.13"),
  modulesStartWithDict: since("3.11"),
  loadersShowModules: before("3.12"),
  /** The `repr` of a module also tests its `__spec__` for truth, and not against `None`. */
  moduleSpecPrecedesLoader: since("3.10"),
  moduleDirNamesModule: before("3.10"),
  /** `int` and `str` themselves, but not their subclasses, count their arguments in a faster way. */
  conversionsHaveVectorcall: since("3.13"),
  subclassesIgnoreKeywords: before("3.11"),
  sipHashRounds: { "3.8": [2, 4], "3.11": [1, 3] },
  mergeClonesCompactTables: since("3.10"),
  stringTablesAreRebuilt: since("3.11"),
  /** A dictionary of one or two keys is rebuilt with 16 cells, though 8 would do. */
  smallDictsOvershoot: between("3.10", "3.13.4"),
  setsReuseVacancies: { "3.8": true, "3.9": false, "3.10": true },
  largeSetsAreIntersectedFirst: since("3.9"),
  emptyFrozenSetIsShared: before("3.10"),
  /** A literal of one letter is the object that indexing a string gives. In 3.11, that fails for many letters. */
  literalsShareCharacters: { "3.8": true, "3.11": false, "3.12": true },
  setReprIterates: before("3.13.3"),
  roundingIgnoresFailedLookup: since("3.14"),
  /** `isinstance` treats a union as a tuple, without asking its `__instancecheck__`. */
  unionsAreUnpacked: since("3.11"),
  unionsAreFromTyping: since("3.14"),
  abcSurvivesMissingClass: { "3.8": false, "3.13.16": true, "3.14": false, "3.14.8": true },
  badPairsGainNote: since("3.14"),
  genericAliases: since("3.9"),
  /** What `list[int]` answers for itself, beyond its own fields. It passes any other name on to `list`. */
  attributesThatAliasesKeep: {
    "3.8": [],
    "3.9.8": COPYING,
    "3.10": [],
    "3.10.1": COPYING,
    "3.11": [...COPYING, ...UNPACKING, "__class__"],
    "3.13": [...COPYING, ...UNPACKING, "__class__", "__bases__"],
  } as Timeline<readonly string[]>,
  aliasesShowListsOfTypes: since("3.12"),
  resolveBasesTestsForAlias: { "3.8": false, "3.9.8": true, "3.10": false, "3.10.1": true, "3.11": false },
  floatStripsBlankText: before("3.10.7"),
  nanHashesByAddress: since("3.10"),
  zeroHasOneDigit: since("3.11"),
  intSizeFollowsClass: since("3.12"),
  unhashableErrorsSayWhere: since("3.14"),
  suggestsKeywords: since("3.13"),
  sortsNamespaceRepr: before("3.9"),
  weakReprUsesFullName: since("3.13"),
  weakCallParsesKeywords: before("3.11"),
  weakReprAsksTheType: since("3.11.1"),
  namespaceHasNoOrder: since("3.15"),
  gcdTakesAnyNumber: since("3.9"),
  namespaceTakesMapping: since("3.13"),
  orderingAsksTheType: since("3.9"),
  sumCompensates: since("3.12"),
  sumCompensatesIntegers: since("3.14"),
  codecIsCheckedBeforeKeywords: before("3.10"),
  zipMayBeStrict: since("3.10"),
  asciiIterator: since("3.11"),
  flagsAreIntegers: before("3.12"),
  replaceTakesKeywordFor: { "3.8": [] as string[], "3.13": ["str"], "3.15": ["str", "bytes"] },
  classesMayBeBuffers: since("3.12"),
  /** `int.from_bytes` asks for a buffer before it looks for `__bytes__`. */
  fromBytesPrefersBuffer: since("3.15"),
  byteOrderIsOptional: since("3.11"),
  reduceTakesKeyword: since("3.14"),
  viewsIntersectByLookup: since("3.9"),
  sortMergesByPower: since("3.11"),
  /** A descending run may hold equal items, and goes on if it ascends once it is reversed. */
  sortReversesEqualItems: since("3.13"),
  sortEvensOutRuns: since("3.15"),
  listIndexShowsItem: before("3.14"),
  attributesThatWrapsCopies: {
    "3.8": [...METADATA, "__annotations__"],
    "3.12": [...METADATA, "__annotations__", "__type_params__"],
    "3.14": [...METADATA, "__annotate__", "__type_params__"],
  },

  // The language
  /** Earlier, an error whose message could not be made was raised without one. */
  failedReprReplacesError: since("3.11.5"),
  bindingErrorsUseQualifiedName: since("3.10"),
  /** A function whose globals have no `__builtins__` gets the usual ones, where it used to get none. */
  functionsInheritBuiltIns: since("3.10"),
  /** `intersection` and `issuperset` leave the rest of an iterator once they have their answer. */
  setsStopEarly: since("3.11"),
  subsetTestIntersects: since("3.12"),
  functionTakesKeywordDefaults: since("3.13"),
  codeHasQualifiedName: since("3.11"),
  keywordCallsSkipBinding: since("3.11"),
  everyStarNamesCallee: before("3.9"),
  /** In a call or a display, every operand is evaluated before `*` or `**` unpacks any. */
  unpackingComesLast: before("3.9"),
  /** In `f"{a!r:{b}}"`, `repr(a)` is called before `b` is evaluated. */
  conversionPrecedesSpecification: since("3.13"),
  /** An AttributeError while unpacking `**` means "not a mapping" only if `keys` is what is missing. */
  doubleStarChecksKeys: since("3.15"),
  /** `super().name` is one instruction, whose operands are read as ordinary variables. */
  superAttributesAreFused: since("3.12"),
  /** STACK_USE_GUIDELINE. A call that needs this much of the stack binds its method first. */
  stackUseOfMethodCalls: { "3.8": Number.POSITIVE_INFINITY, "3.10": 30 },
  comprehensionsIterateTwice: between("3.13.1", "3.14"),
  /** The hidden argument of a generator expression is the iterable itself, and not its iterator. */
  generatorExpressionsTakeIterable: since("3.15"),
  /** The message for a keyword that comes twice shows it through `str`. */
  repeatedKeywordsAreConverted: since("3.9"),
  /** A name that a message cuts in the middle of a character loses it, and gains no U+FFFD. */
  cutsKeepWholeCharacters: since("3.14"),
  /** An exception is put to its metaclass's `__subclasscheck__` at each handler, and not where it is raised. */
  normalisesAtHandlers: before("3.12"),
  /** Each handler has a hidden one round it, which restores the exception being handled. */
  handlersHaveCleanup: since("3.11"),
  /** In `(a and b) or c`, a false `a` is asked for its truth a second time. */
  retestsShortCircuits: between("3.12", "3.14"),
  positionalOnlyAnnotationsComeSecond: before("3.15"),
  inlinedComprehensions: since("3.12"),
  /** Each call of `locals()` in a function makes a new dictionary, where it used to update one. */
  localsAreSnapshots: since("3.13"),
  /** The compiler reads a `finally` block once before the rest of its statement. */
  finallyIsCompiledFirst: before("3.9"),
  /** The variables of a branch that a constant test rules out get no place. */
  deadBranchesAreSkipped: before("3.10"),
  /** The compiler places a `try` statement's `else` block before its handlers. */
  elsePrecedesHandlers: since("3.11"),
  /** A variable that is also a cell keeps its place, in `locals()` and at the head of `co_cellvars`. */
  cellsFollowVariables: since("3.11"),
  dedentsDocstrings: since("3.13"),
  slicesMayBeConstants: since("3.14"),
  lazyAnnotations: since("3.14"),
  /** `from __future__ import annotations` also covers that of an attribute or an item, which is stored nowhere. */
  postponesUnstoredAnnotations: since("3.10"),
  /** A function's `__annotate__` is given a `__qualname__` that begins with the function's own. */
  annotateIsRenamed: between("3.14.1", "3.15"),
  annotateCodeNamesItsFunction: since("3.15"),
  /** `%f` replaces any TypeError of the conversion with its own. */
  percentRewordsFloatErrors: since("3.15"),
  /** Under `from __future__ import annotations`, the names in an annotation make no closure. */
  postponedAnnotationsCaptureNothing: since("3.10"),
  /** The optimiser folds the constants of an annotation before it is turned into text. */
  postponedAnnotationsAreFolded: before("3.9"),
  infinityInAnnotations: { "3.8": "inf", "3.9": "1e309" },
  /** `x[*a]` needs no parentheses. */
  indexesMayBeStarred: since("3.11"),
} satisfies Record<string, Timeline<unknown>>;
