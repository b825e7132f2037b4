# What later versions of the built-in languages have added, as an earlier compiler or interpreter complains of it.
#
# version   a pattern whose group is the number in what the tool says of its version
# asked     patterns whose group is the earliest version that a manifest allows
# missing   patterns for a complaint that a name is unknown, with the groups "name" and perhaps "owner"
# types     patterns for a type that the program declares, whose groups are its name and perhaps its parents
# since     by version:
#   names       what it added, as "name" or "owner.name"; each is a pattern, but for its dots
#   messages    patterns for other complaints
#   with-code   such patterns, each with one that the program must hold too, where $1 is the complaint's first group
c++:
  # Clang counts its versions otherwise, so there any of these may be the cause.
  version: &gcc '^\S+ \(.*\) (\d+)'
  missing:
    - 'fatal error: ''?(?<name>\w+)(?:: No such file|'' file not found)'
    - '[‘''](?<name>\w+)[’''] (?:is not a member of|in namespace) [‘''](?=std\b)(?:\w+::)*(?<owner>\w+)'
    - 'no (?:member|template|type) named ''(?<name>\w+)'' in (?:namespace )?''(?=std\b)(?:\w+::)*(?<owner>\w+)'
    - 'std::.*[’''}] has no member named [‘''](?<name>\w+_range)'
    - '[‘''](?<name>format_to|from_range|flat_map|flat_set|mdspan)[’''] was not declared'
  since:
    '12': {names: expected unexpected spanstream stacktrace byteswap unreachable to_underlying move_only_function}
    '13':
      names: >
        format format_to vformat formatter make_format_args stdfloat
        views.(zip|zip_transform|adjacent|adjacent_transform|pairwise|pairwise_transform|chunk|chunk_by|slide|stride)
        views.(join_with|cartesian_product|repeat|enumerate|as_rvalue)
        ranges.(fold_left|fold_left_first|fold_right|fold_right_last|contains_subrange|find_last|find_last_if|find_last_if_not)
      messages:
        - '[‘''](?:contains|iota|as_const)[’''] is not a member of [‘'']std::(?:ranges|views)'
        - 'operator(?:\(\)|\[\]).*must be a non-?static member function'
      with-code:
        '[‘'']format[’''] was not declared': '\A(?=[\s\S]*stdc\+\+\.h)[\s\S]*\bformat\s*\(\s*[RL]?"'
    '14':
      names: generator ranges.to from_range forward_like text_encoding runtime_format
      messages:
        - 'fatal error: ''?print(?:: No such file|'' file not found)'
        - 'error: .*\n.*[(,]\s*this\s+(?:const\s+)?[\w:]+[\s&]+\w'
      # It takes a format, and without a stream before that it needs a header that has <print>.
      with-code:
        '[‘''](print|println)[’''] (?:was not declared|is not a member of [‘'']std[’'']|in namespace .std.$)':
          '\b$1\s*\(\s*(?:std::)?(?:cout|cerr|clog|\w*(?:out|os|ss|stream))\s*,\s*R?"|\A(?=[\s\S]*stdc\+\+\.h)[\s\S]*\b$1\s*\(\s*(?:\w+\s*,\s*)?(?:R?"|\))'
    '15':
      names: >
        flat_map flat_set flat_multimap flat_multiset append_range prepend_range insert_range assign_range push_range
        views.concat
      messages: ['error: .*\n.*\bimport\s+std\b', 'error: static assertion failed: .*formatter']
    '16':
      names: mdspan extents dextents inplace_vector ranges.(starts_with|ends_with|shift_left|shift_right)

c:
  version: *gcc
  missing:
    - 'fatal error: ''?(?<name>[\w.]+)(?:: No such file|'' file not found)'
    - '(?:unknown type name|undeclared identifier) [‘''](?<name>\w+)'
    - '[‘''](?<name>\w+)[’''] undeclared'
  since:
    '13':
      names: bool true false nullptr nullptr_t constexpr thread_local
      messages:
        - 'error: .*\n.*\b(?:constexpr|static_assert|typeof_unqual|alignas|thread_local)\b'
        - 'error: .*\n.*\benum\b[\w ]*:'
    '14': {names: stdbit.h stdckdint.h, messages: ['error: .*\n.*\b_BitInt\b']}
    '15': {messages: ['invalid preprocessing directive #embed']}

java:
  version: '^\w+ (\d+)'
  asked:
    - '<(?:maven\.compiler\.(?:release|source)|release|source|java\.version)>\s*(\d{1,3})\s*<'
    - '(?:JavaLanguageVersion\.of\(|sourceCompatibility *= *(?:JavaVersion\.VERSION_|[''"])?)(\d{1,3})\b'
  missing:
    - 'symbol: +(?:method|variable) (?<name>\w+).*\n *location: .*?(?<owner>\w+)(?:<.*>)?$'
    - 'symbol: +(?:static|(?:variable|class)(?= [A-Z])) (?<name>\w+)'
  types:
    - '\b(?:class|interface|enum|record)\s+(\w+)[^{;]{0,200}?(?:\b(?:extends|implements)\b([^{;]{0,300}))?\{'
  since:
    '18':
      names: ceilDiv ceilDivExact ceilMod divideExact floorDivExact unsignedMultiplyHigh Duration.isPositive PrintStream.charset
      with-code:
        'symbol: +method (?:ceilDiv|ceilMod|divideExact|floorDivExact)': &all-of-math 'import\s+static\s+java\.lang\.Math\.\*'
    '19':
      names: >
        MatchException Math.TAU BigDecimal.TWO Double.PRECISION Float.PRECISION Integer.compress Integer.expand Long.compress
        Long.expand Random.from Locale.of newHashMap newHashSet newLinkedHashMap newLinkedHashSet newWeakHashMap
        parallelMultiply toIdentityString threadId resultNow exceptionNow ExecutorService.close
      messages: ['no suitable method found for (?:sleep|join)\(Duration\)', '\(ExecutorService cannot be converted to AutoCloseable']
    '20':
      names: Match(er|Result).hasMatch namedGroups float16ToFloat floatToFloat16
      messages: ['String cannot be converted to int\n.*\.(?:group|start|end)\("']
    '21':
      names: >
        SequencedCollection SequencedMap SequencedSet
        (\w*List|Vector|Stack|(Sorted|Navigable|Tree|LinkedHash|ConcurrentSkipList)Set).((get|add|remove)(First|Last)|reversed)
        \w*Deque.reversed
        (Sorted|Navigable|Tree|LinkedHash|ConcurrentSkipList)Map.((first|last|pollFirst|pollLast)Entry|put(First|Last)|reversed)
        (Sorted|Navigable|Tree|LinkedHash|ConcurrentSkipList)Map.sequenced(EntrySet|KeySet|Values)
        unmodifiableSequencedCollection unmodifiableSequencedMap unmodifiableSequencedSet newSequencedSetFromMap
        (Strict)?Math.clamp
        StringBuilder.repeat StringBuffer.repeat splitWithDelimiters isEmoji isEmojiPresentation isExtendedPictographic
        ofVirtual ofPlatform isVirtual startVirtualThread newThreadPerTaskExecutor newVirtualThreadPerTaskExecutor
      messages:
        - 'error: .*\n.*\b(?:instanceof|case)\s+[A-Z][\w.]*(?:<.*>)?\s*\('
        - 'error: .*\n.*\bcase\s+[A-Z][^":]*\bwhen\b'
        - 'enum switch case label must be the unqualified name'
        - 'no suitable method found for (?:indexOf\(\w+,int,int\)|shuffle\(.*,RandomGenerator\))'
        - 'symbol: +static clamp'
      with-code:
        'symbol: +method clamp\(': *all-of-math
    '22':
      names: Gatherer Gatherers ListFormat Stream.gather Console.isTerminal equiDoubles UTF_32 UTF_32BE UTF_32LE
      messages: ["'_' (?:is a keyword|used as an identifier)", 'no suitable method found for resolve\(\w+,']
    '24': {names: Reader.of, messages: ['no suitable method found for waitFor\(Duration\)']}
    '25':
      names: >
        IO ScopedValue powExact unsignedPowExact unsignedMultiplyExact readAllAsString BufferedReader.readAllLines
        InputStreamReader.readAllLines FileReader.readAllLines Reader.readAllLines CharSequence.getChars
      messages:
        - 'error: .*\n\s*import\s+module\b'
        - 'call to (?:super|this) must be first statement'
        # Methods may stand outside a class only if main does too.
        - 'error: class, interface, enum, or record expected\n(?:\w+ +)*void +main\b'
      with-code:
        'class, interface, enum, or record expected': '\A(?![\s\S]*\b(?:class|interface|enum|record)\s+[A-Z])'
        'classes are a preview feature': '^(?:\w+ +){0,3}void +main\b'

python:
  version: '^Python (\d+\.\d+)'
  asked:
    - '^ *(?:requires-python|python|python_version) *= *["''](?:[>~=]=|[\^~])? *(\d\.\d{1,3})'
    - '^ *- *python *(?:>=|==?) *(\d\.\d{1,3})'
  types: ['^ *class +(\w+) *(?:\((.{0,300}?)\))? *:']
  missing:
    - 'AttributeError: (?:module |type object )?''(?<owner>[\w.]+)'' (?:object )?has no attribute ''(?<name>\w+)'
    - 'ImportError: cannot import name ''(?<name>\w+)'' from ''(?<owner>[\w.]+)'
    - '(?:NameError: name|No module named) ''(?<name>[\w.]+)'
  since:
    '3.9':
      names: graphlib zoneinfo str.removeprefix str.removesuffix math.lcm math.nextafter functools.cache typing.Annotated
      messages:
        - '\b(?:list|dict|set|tuple|deque)\[.*\nTypeError: ''type'' object is not subscriptable'
        - "for \\|=?: 'dict' and 'dict'"
    '3.10':
      names: >
        itertools.pairwise int.bit_count Counter.total dataclasses.KW_ONLY statistics.correlation statistics.covariance
        statistics.linear_regression types.NoneType types.UnionType typing.Concatenate typing.ParamSpec typing.TypeAlias
        typing.TypeGuard aiter anext
      messages:
        - '^\s*match\b *[^=.\s].*: *(?:#.*)?\n.*\nSyntaxError'
        - 'for \|: ''(?:type|types\.GenericAlias)'' and'
        - '(?:zip|bisect\w*|insort\w*|dataclass|field)\(\) (?:takes no keyword|got an unexpected keyword)'
        - "'key' is an invalid keyword argument for (?:bisect|insort)"
    '3.11':
      names: >
        tomllib ExceptionGroup BaseExceptionGroup add_note math.cbrt math.exp2 operator.call datetime.UTC contextlib.chdir
        re.NOFLAG sys.exception enum.StrEnum enum.ReprEnum enum.EnumType enum.verify enum.member enum.nonmember typing.Self
        typing.Never typing.LiteralString typing.Required typing.NotRequired typing.TypeVarTuple typing.Unpack
        typing.assert_never typing.assert_type typing.reveal_type typing.dataclass_transform
      messages: ['^\s*except\s*\*.*\n.*\nSyntaxError', '(?:to|from)_bytes\(\) missing required argument']
    '3.12':
      names: >
        itertools.batched math.sumprod int.is_integer Fraction.is_integer PosixPath.walk binomialvariate typing.override
        typing.TypeAliasType collections.abc.Buffer sys.monitoring posixpath.splitroot
      messages:
        # An f-string whose field holds the string's own quote, or goes on in the next line.
        - '\b[rR]?[fF][rR]?(["''])(?:(?!\1).)*\{[^{}\n]*\1.*\}.*\1.*\n.*\nSyntaxError: (?:f-string|invalid syntax|unterminated|EOL|unexpected char)'
        - '\b[rR]?[fF][rR]?(["''])(?:(?!\1).)*\{(?:(?!\1)[^}\n])*\n.*\nSyntaxError: (?:unterminated|EOL)'
        - 'f-string expression part cannot include'
        - '^\s*(?:type \w+ *(?:\[.*\] *)?=|(?:async )?def \w+ *\[.*\] *\(|class \w+ *\[.*\] *[:(]).*\n.*\nSyntaxError'
        - 'unsupported format string passed to Fraction'
        - "for 'in': '\\w+' and 'Enum(?:Type|Meta)'"
    '3.13':
      names: >
        copy.replace math.fma os.process_cpu_count queue.ShutDown Queue.shutdown re.PatternError statistics.kde enum.EnumDict
        typing.ReadOnly typing.TypeIs typing.NoDefault warnings.deprecated PosixPath.full_match Path.from_uri
      messages: ['replace\(\) takes no keyword arguments', 'batched\(\) takes at most 2 arguments']
    '3.14':
      names: >
        annotationlib compression.zstd string.templatelib from_number functools.Placeholder heapq.heapify_max heapq.heappop_max
        heapq.heappush_max heapq.heappushpop_max heapq.heapreplace_max operator.is_none operator.is_not_none io.Reader io.Writer
        bytearray.resize PosixPath.copy PosixPath.copy_into PosixPath.move PosixPath.move_into
      messages:
        # With a plain word last, it is Python 2's way to name the exception.
        - '^\s*except .*, *(?:\w+\.|[A-Z])[\w.]* *:.*\n.*\nSyntaxError: multiple exception types'
        - '(?:[(=,] *|return )t(["'']).*\{.*\1.*\n.*\nSyntaxError: invalid syntax'
        - 'map\(\) takes no keyword arguments'
        # An annotation that names what is not defined yet, of a parameter or of the result.
        - '^\s*(?:async )?def \w+\((?:[^()\n]|\([^()\n]*\))*?\w *:[^=()\n]*?\b(\w+)\b.*\n(?:[ ~^]*\n)?NameError: name .\1\b'
        - '^\s*(?:(?:async )?def [^"''\n]*|[^"''\n]*\) *)->[^:\n]*?\b(\w+)\b.*\n(?:[ ~^]*\n)?NameError: name .\1\b'
      with-code:
        # One on a line of its own looks like an entry of a dict, which a closing brace follows.
        '^\s*((?!(?:else|try|except|finally|lambda)\b)\w+ *:[\w\[\], |.]*?\b(\w+)\b).*\n(?:[ ~^]*\n)?NameError: name .\2\b':
          '\A(?![\s\S]*?$1[^{}]*+(?:\{[^{}]*+\}[^{}]*+){0,100}+\})'
    '3.15':
      names: frozendict math.integer
      messages: ['unpacking cannot be used in (?:dict )?comprehension', '^\s*lazy (?:import|from)\b.*\n.*\nSyntaxError']

javascript:
  version: 'v(\d+)'
  asked: ['"engines"\s*:\s*\{[^{}]{0,300}"node"\s*:\s*"(?:>=|[\^~])? *v?(\d{1,3})']
  missing:
    - 'TypeError: .*?(?<owner>\w*)\.(?<name>\w+) is not a function'
    - 'ReferenceError: (?<name>[A-Z]\w+|structuredClone) is not defined'
    - '(?:No such built-in module: |Cannot find module '')(?:node:)?(?<name>[\w/]+)'
  since:
    '17': {names: at replaceAll Object.hasOwn structuredClone readline/promises}
    '18': {names: findLast findLastIndex}
    '20': {names: toSorted toReversed toSpliced with isWellFormed toWellFormed}
    '22':
      names: >
        Object.groupBy Map.groupBy Array.fromAsync Promise.withResolvers Iterator globSync
      messages:
        - '\.(?:keys|values|entries|matchAll)\(\.\.\.\)\.(?:map|filter|take|drop|flatMap|reduce|forEach|some|every|find) is not a function'
      # The complaint names a variable, and not its type.
      with-code:
        '\.(?:union|intersection|difference|symmetricDifference|is(?:Subset|Superset)Of|isDisjointFrom) is not a function': '\bnew\s+Set\b'
        '\.toArray is not a function': '\.(?:keys|values|entries|matchAll)\(|\byield\b|\bIterator\b'
    '23': {names: Promise.try, messages: [ERR_REQUIRE_ESM]}
    '24':
      names: RegExp.escape Error.isError Math.f16round Float16Array DisposableStack
      messages: ['^\s*(?:await )?using \w+ *=.*\n.*\n\s*SyntaxError']
    '26': {names: Math.sumPrecise getOrInsert getOrInsertComputed Temporal}

# Most additions are unstable for some releases first, and too-new in languages.yaml catches those. These came too quickly.
rust:
  version: '^rustc (\d+\.\d+)'
  asked: ['^ *rust-version *= *"(\d\.\d{1,3})']
  types: ['\b(?:struct|enum)\s+(\w+)']
  missing:
    - 'no (?:method|function or associated item|associated item) named `(?<name>\w+)`(?: found for [\w ]+ `(?:&(?:mut )?)*(?<owner>\w+))?'
    - 'cannot find function `(?<name>\w+)` in module'
    - 'no `(?<name>\w+)` in `'
  since:
    '1.70': {names: ilog ilog2 ilog10 checked_ilog checked_ilog2 checked_ilog10 IsTerminal is_terminal OnceLock OnceCell}
    '1.80': {names: chunk_by chunk_by_mut first_chunk last_chunk split_first_chunk split_at_checked take_if LazyLock LazyCell}
    '1.84': {names: is_none_or repeat_n isqrt checked_isqrt}
    '1.88':
      names: midpoint pop_if get_disjoint_mut extract_if cast_signed cast_unsigned split_off_first split_off_last
      messages: ['expected expression, found `let` statement', 'let chains are only allowed']
    '1.93': {names: is_multiple_of strict_add strict_sub strict_mul checked_signed_diff pop_front_if pop_back_if as_array}

go:
  version: '\bgo(\d+\.\d+)'
  asked: ['^go +(\d\.\d{1,3})']
  missing:
    - 'undefined: (?<owner>\w+)\.(?<name>\w+)'
    - '(?:package |cannot find package ")(?<name>[\w/]+)(?:"| is not in (?:GOROOT|std))'
    - 'undefined \(type \*?\w+\.(?<owner>\w+) has no field or method (?<name>\w+)'
  since:
    '1.18':
      names: strings.Cut bytes.Cut strings.Clone
      messages: ['syntax error: unexpected \[, expecting \(', 'undefined: (?:any|comparable)$']
    '1.19': {names: fmt.Append fmt.Appendf fmt.Appendln sort.Find atomic.Bool atomic.Int32 atomic.Int64 Duration.Abs}
    '1.20':
      names: >
        (strings|bytes).Cut(Prefix|Suffix) bytes.Clone errors.Join fmt.FormatString context.Cause context.WithCancelCause time.DateOnly
        time.DateTime time.TimeOnly Time.Compare unsafe.String unsafe.StringData unsafe.SliceData
    '1.21':
      names: >
        slices maps cmp log/slog ContainsFunc errors.ErrUnsupported sync.OnceFunc sync.OnceValue sync.OnceValues
        Buffer.Available Buffer.AvailableBuffer Int.Float64 context.AfterFunc context.WithoutCancel
      # These are functions, and common names for a variable too.
      with-code:
        'undefined: (min|max|clear)$': '(?<![\w.]|func )$1\('
    '1.22':
      names: math/rand/v2 cmp.Or slices.Concat reflect.TypeFor Rat.FloatPrec
      messages: ['cannot range over .*[ (](?:u?int\d*|byte|rune)(?: constant(?: -?\d+)?)?\)$']
    '1.23':
      names: >
        iter unique maps.All maps.Collect maps.Insert maps.Keys maps.Values slices.All slices.AppendSeq slices.Backward
        slices.Chunk slices.Collect slices.Repeat slices.Sorted slices.SortedFunc slices.SortedStableFunc slices.Values Map.Clear
      messages: ['cannot range over .*func\(']
    '1.24':
      names: weak strings.Lines bytes.Lines FieldsSeq FieldsFuncSeq SplitSeq SplitAfterSeq
      messages: ['generic type (?:cannot be alias|alias requires)']
    '1.25': {names: WaitGroup.Go reflect.TypeAssert}
    '1.26': {names: errors.AsType Buffer.Peek, messages: ['[\d")] is not a type']}
