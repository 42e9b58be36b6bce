import { FEATURE_MODULES, type Feature } from "../../generators/feature-table.js";

const ARITHMETIC = "add|sub|mul|matmul|truediv|floordiv|mod|pow|lshift|rshift|and|xor|or";
const VALUE_TYPES = "int|bool|float|str|bytes|tuple|list|dict|set";
const CLASS = String.raw`(?:(?!None|BaseException)[A-Z]\w*|_+Z|kind|owner|cls)`;
const HOOK = "__(?!doc__|class__|bases__|dict__|new__|prepare__|subclasshook__|slots__|weakref__)[a-z_]+__";

const pattern = (strings: TemplateStringsArray, ...parts: string[]) =>
  new RegExp(String.raw(strings, ...parts), "m");

/** A class statement, a call of a metaclass or an assignment to `__bases__`, with one of these among the bases. */
const baseIn = (names: string) =>
  String.raw`(?:class \w+|\("\w+", |__bases__ = )\((?:[\w.]+, )*(?:${names})[,)]`;

/**
 * How each feature looks in the text of a generated case. These are written apart from `featuresOf`, which
 * generation relies on, so that they can find what it misses. A feature that only its words show needs none.
 */
const SPELLINGS: Readonly<Partial<Record<Feature, RegExp>>> = {
  "multiple-inheritance":
    /(class \w+|(type|new_class|\b[MN])\("\w+", |__bases__ = )\([\w.]+, [\w.]+[,)]|(return|or) \([A-E], [A-E]\)/,
  descriptors: /__(get|set|delete)__/,
  "set-name": /__set_name__/,
  properties: /property|\.(getter|setter|deleter|fget|fset|fdel)/,
  classmethods: /classmethod/,
  staticmethods: /staticmethod/,
  slots: /__slots__/,
  metaclasses: pattern`metaclass=|ABC|\b[MN]\b|(?<![\w.])type\.(__(?!name|bases?_|mro)|mro)|${baseIn("type")}`,
  "metaclass-constructors": /"[MN]\.__(new|init|call)__"|Visiting.*\n +def __(new|init)__/,
  prepare: /__prepare__/,
  "mro-override": /def mro|\.mro = |"mro": |"[MN]\.mro"/,
  "init-subclass": /__init_subclass__/,
  "class-keywords": /^(class .*|\w+ = (type|[MN])\("\w+", .*)\b(flag|other)=[1"]/m,
  "dynamic-classes": /new_class|(?<![\w.])(type|[MN])\(("\w+"|name), (\(|bases)/,
  "mro-entries": /__mro_entries__|__orig_bases__/,
  "class-getitem": pattern`__class_getitem__|(?<![\w.])(${CLASS}|type)\[`,
  constructors: /__(new|init)__/,
  super: /(?<!is)super|__classcell__|[ (]__class__[)\n]/,
  "getattr-hook": /__getattr__/,
  "getattribute-hook": /__getattribute__/,
  "setattr-hooks": /__(set|del)attr__/,
  "hook-descriptors": pattern`${HOOK}( =|":|",) (property|(?<!(getitem|subclass)__\W+)(class|static)method)\(|@property\s+def ${HOOK}|__slots__ = .*"__(?!dict|weakref|class(dict)?cell|module|qualname|doc|slots|proto|p_*")`,
  "error-context": /error, "(name|obj)"|error\.(name|obj)/,
  "private-names": /\b__p\b|_A__p/,
  "instance-dict": /\b[abc]\.__dict__|vars\([abc]\)|"__dict__"/,
  "dict-assignment": /\.__dict__ = |del [^[\n]*\.__dict__$/m,
  "class-dict": pattern`\b${CLASS}\.__dict__|vars\(${CLASS}\)|MappingProxyType`,
  "class-mutation": pattern`^(del ${CLASS}\.|${CLASS}\.(?=\w+ \*?= ))(?!__(class|bases|name|dict)__)\w+( |$)|(set|del)attr(__)?\(${CLASS}, "(?!__class__)`,
  "class-assignment": /\.__class__ = |del \S*\.__class__$|setattr(__)?\(\w+, "__class__"/m,
  "bases-assignment": /\.__bases__ = |del \S*\.__bases__$/m,
  "hierarchy-attributes": /__mro__|__base__|\b[A-Z]\.mro\(/,
  subclasses: /__subclasses__/,
  metadata: /__(qualname|module|doc|annotations|annotate|type_params)__|\.__name__ = |x: int/,
  "function-attributes":
    /__(code|defaults|kwdefaults|closure|globals|self|func|wrapped)__|MethodType|functools|^(g|maker)\.\w+ = /m,
  "builtin-descriptors": pattern`__objclass__|\b(${VALUE_TYPES}|object)\.(?!__(getattribute|setattr|delattr|new|init|name)__)\w`,
  arithmetic: pattern`__r?(${ARITHMETIC}|divmod|neg|pos|invert|abs)__|\b(divmod|pow|abs)\(|\w ([-+*@/&|^]|<<|>>|//|\*\*) \w`,
  "in-place": pattern`__i(${ARITHMETIC})__| ([-+*@/%&|^]|<<|>>|//|\*\*)= `,
  conversions: /__(index|int|float|bytes|round|trunc|floor|ceil)__|round\(|math\./,
  comparisons: /__(lt|le|eq|ne|gt|ge)__/,
  hashing: /hash(?!=)/,
  truth: /__bool__/,
  containers: /__(len|getitem|setitem|delitem|contains|missing)__/,
  iteration: /__(iter|next|reversed|length_hint)__|\b(iter|next|reversed)\(/,
  decorators: /@(tag|mark|look)\b/,
  "local-classes": /^( *)def .*\n(\1 .*\n)*?\1 +class /m,
  calls: /__call__/,
  "context-managers": /__(enter|exit)__|^\s*with /m,
  formatting: /__(repr|str|format)__|format\(/,
  dir: /__dir__|\bdir\(/,
  "operator-module": /operator/,
  "instance-checks": /isinstance|issubclass\((?!kind, type\))|__(instance|subclass)check__/,
  abc: /(?<!collections\.)abc|abstract|__subclasshook__/,
  "builtin-subclasses": pattern`${baseIn(VALUE_TYPES)}`,
  "exception-subclasses": pattern`${baseIn(String.raw`\w*Error|Exception`)}`,
  "module-subclasses": /ModuleType/,
  "descriptor-subclasses": pattern`${baseIn("property|classmethod|staticmethod|super")}`,
  "weak-references": /weakref(?!offset)/,
  recursion: /RecursionError|Endless/,
  "warm-up": /\bhot\b/,
  "layout-sizes": /__(basicsize|itemsize|dictoffset|weakrefoffset|flags)__|sizeof/,
  "class-dict-keys": /\blist\((namespace|vars\(|\w+\.__dict__|dir\()/,
  "hash-collisions": /Collider/,
  "builtin-reprs": /" at /,

  "types-module": /\btypes\b/,
  "functools-module": /functools/,
  "math-module": /\bmath\b/,
  "star-displays": /(?<!\w)\[(\w+, )?\*/,
  "dict-displays": /\{\*\*/,
  "keyword-only-parameters": /def .*\*args, \w/,
  "nested-classes": /^( *)class .*\n(\1 .*\n)*?\1 {4}class /m,
  nonlocal: /nonlocal/,
  "positional-only-parameters": /, \/[,)]/,
  "f-strings": /(?<![\w".])f"/,
  "big-integers": /\d{19}/,
  "assignment-expressions": /:=/,
  "unary-plus": /__pos__|\(\+/,
  "in-place-power": /\*\*=|@=|__i(pow|matmul)__/,
  vars: /\bvars\b/,
  "dict-writes":
    /(\b[abc]\.__dict__|vars\([abc]\))(\[.*\] = |\.clear|\.update)|del ([abc]\.__dict__|vars\([abc]\))\[/,
  "bases-attribute": /__bases__/,
  "base-attribute": /__base__/,
  "mro-attribute": /__mro__/,
  "qualified-names": /__qualname__/,
  "class-qualnames": pattern`\b${CLASS}\.__qualname__|"Inner", Z\)\.`,
  docstrings: /__doc__/,
  annotations: /__annotat|x: int/,
  renaming: /\.__name__ = /,
  "method-attributes": /__(self|func)__/,
  "function-defaults": /defaults__/,
  "code-objects": /__code__/,
  "function-scopes": /__(closure|globals)__/,
  "function-writes": /^(del (g|maker)\.\w+$|(g|maker)\.\w+ = )/m,
  "property-attributes": /[."](fget|fset|fdel)\b(?!")/,
  "super-attributes": /__(thisclass|self_class)__/,
  "class-method-super": /^( +)def \w+\(cls.*\n(\1 .*\n)*?\1 .*super\(\)/m,
  "unbound-super": /(super|Proxy)\([A-E]\)(?!:)/,
  "weakref-attribute": /\.__weakref__|hasattr\(.*"__weakref__"/,
  "exception-chaining": /__traceback__|__cause__|__suppress_context__/,
  tracebacks: /show\(traceback\)/,
  "object-methods": /\bobject\.__(init|getattribute|setattr|delattr)__/,
  "type-methods": /(?<![\w.])type\.(__(?!name|bases?_|mro)|mro)/,
  "builtin-new": pattern`\b(${VALUE_TYPES}|property|classmethod|staticmethod|super)\.__new__`,
  "builtin-special-methods": pattern`(\b(${VALUE_TYPES}|g|examined|held)|(property|method)\([\w, ]*\))\.__(?!new__)\w+__\(|object\.__(eq|ne|lt|gt|le|ge)__`,
  "descriptor-owners": /__objclass__/,
  "property-hooks": pattern`${HOOK}( =|":|",) property\(|@property\s+def ${HOOK}`,
  "index-hook": /__index__/,
  "bytes-hook": /__bytes__/,
  "rounding-hooks": /__(round|trunc|floor|ceil)__|round\(/,
  "format-hook": /__format__/,
  "format-function": /(?<!\.)\bformat\(/,
  "length-hints": /__length_hint__/,
  "instance-check-hooks": /__(instance|subclass)check__/,
  match: /^ *match .*:$/m,
  "class-patterns": /^ *case ((?! if ).)*\w\(|__match_args__/m,
  "default-getstate": /object\.__getstate__/,
  "builtin-reducers": /subject\.__setstate__\(/,
  copy: /\bcopy\.(copy|deepcopy|replace)\(|__(deep)?copy__/,
  "type-parameters": /^ *(class|def|type) \w+\[/m,
  "type-parameter-defaults": /^ *(class|def|type) \w+\[.* = print\("default"\)/m,
  "dataclass-slots": /\b(slots|kw_only|match_args)=/,
  "named-tuple-methods": /\._(make|replace|asdict|fields)\b|namedtuple\(.*=/,
  "weak-callbacks": /\bwatchers\b/,
  generators: /\byield\b/,
  "generator-returns": /^def (inner_)?work\(\):\n( .*\n)* +return \S/m,
  "yield-from": /yield from/,
  coroutines: /async def|await|__await__/,
  "async-with": /async with|__a(enter|exit)__/,
  "async-for": /async for|__a(iter|next)__/,
  "async-generators": /\.a(send|throw|close)\(/,
  "async-comprehensions": /\S async for /,
  "generator-throw": /\b(made|request)\.(throw|close)\b/,
  "claimed-class": /def __class__/,
  "claimed-bases": /^(class \w+:)? +__bases__ = /m,
};

export function spellingOf(feature: Feature): RegExp {
  const words = FEATURE_MODULES.find(({ name }) => name === feature)?.signs.words?.split(" ");
  const spelling =
    SPELLINGS[feature] ?? (words && new RegExp(words.map((word) => `\\b${word}\\b`).join("|")));
  if (!spelling) throw new Error(`The feature ${feature} has no words, so it needs a pattern here.`);
  // A pattern borrows the spelling of displays and of `|`.
  const isBorrowed = ["star-displays", "dict-displays", "arithmetic"].includes(feature);
  return isBorrowed ? new RegExp(`(?:${spelling.source})(?<! case .*)`, spelling.flags) : spelling;
}
