# The built-in languages. docs/languages.md describes the fields, and a file given to --languages has the same form.
version: 1
languages:
  c++:
    extensions: [.cc, .cpp, .cxx, .c++, .C]
    headers: [.h, .hh, .hpp, .hxx, .inl, .tpp]
    links: [.c]
    entry: &c-main '(?m)(?:^|[;}])[ \t]*+(?:[\w:]++[ \t]++){0,3}w?main\s*\('
    uses: &c-include '(?m)^[ \t]*+#[ \t]*include.*'
    # The second is for older compilers and for code that the newer standard has outlawed, the third for parts in C.
    build:
      - g++|clang++|c++ -std=gnu++2b -O2 -DONLINE_JUDGE {flags} -idirafter{includes} -o {program} -x c++ {sources} -lm
      - g++|clang++|c++ -std=gnu++17 -O2 -DONLINE_JUDGE {flags} -idirafter{includes} -o {program} -x c++ {sources} -lm
      - gcc|clang|cc -O2 -DONLINE_JUDGE {flags} -idirafter{includes} -o {program} {sources} -lstdc++ -lm
    precompile: g++|clang++|c++ -std=gnu++2b -O2 -DONLINE_JUDGE {flags} -x c++-header {entry} -o {entry}.gch
    flags: -w
    jutge-flags: &jutge [-D_JUDGE_, -DNDEBUG]
    # Only the library's own checks see an index outside a vector<bool>.
    sanitizer-flags: -O0 -g1 -fsanitize=address,bounds -fno-sanitize-recover=all -D_GLIBCXX_DEBUG
    run: '{program}'
    sample: int main() {}
    hints: &c-hints
      '(?i)\b((?:windows|conio|dos|tchar|stdafx)\.h)(?:: No such file|'' file not found)': $1 is a Windows header, which the judges do not have
      'undefined reference to .main.|Undefined symbols[\s\S]*"_main"': it has no function named main, which is where a program starts
    comment: '//'
    flush: 'std::cout << answer << std::endl'
    package: g++
    required: true

  c:
    extensions: [.c]
    headers: [.h]
    entry: *c-main
    uses: *c-include
    # C23 comes second, since it outlaws the bool that many programs define for themselves.
    build:
      - gcc|clang|cc -std=gnu17 -O2 -DONLINE_JUDGE {flags} -idirafter{includes} -o {program} -x c {sources} -lm
      - gcc|clang|cc -std=gnu2x -O2 -DONLINE_JUDGE {flags} -idirafter{includes} -o {program} -x c {sources} -lm
    flags: -w
    jutge-flags: *jutge
    sanitizer-flags: -O0 -g1 -fsanitize=address,bounds -fno-sanitize-recover=all
    run: '{program}'
    sample: int main() {}
    hints: *c-hints
    comment: '//'
    flush: 'printf("%s\n", answer); fflush(stdout);'
    package: gcc
    required: true

  java:
    extensions: [.java]
    entry: '\bvoid\s+main\s*\('
    build: >
      {jdk}/bin/javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-Duser.language=en -encoding UTF-8 -proc:none {flags}
      -d {program} {sources}
    flags: -nowarn
    # Left to itself the JVM sizes its heap by the machine, and would pass the limit with garbage alone.
    # An array must fit the old generation, so that gets nearly all. Off Linux it would take its locale from the system.
    run: >
      {jdk}/bin/java -Xmx{heap}m -Xss{stack}k -XX:+UseSerialGC -Xmn{young}m -XX:-UsePerfData -Djava.io.tmpdir=.
      -Duser.language=en -Duser.country=US -Dfile.encoding=UTF-8 -DONLINE_JUDGE=true -cp {classpath} {class}
    sample: class Sample {}
    # A method outside any class is mostly a misplaced brace, so features.yaml decides that.
    too-new: '(?<!classes )(?:is|are) a preview (?:feature|API)'
    manifests: [pom.xml, build.gradle, build.gradle.kts]
    missing-library: 'package [\w.]+ does not exist'
    comment: '//'
    flush: System.out.println(answer)
    package: default-jdk
    required: true

  python:
    extensions: [.py, .py3]
    uses: '(?m)^[ \t]*+(?:import|from)\s.*'
    # py_compile lets a comment that is not UTF-8 pass, which a run does not.
    build: >
      python3 {flags} -I -S -c 'import sys, tokenize; sys.tracebacklimit = 0;
      compile(tokenize.open(sys.argv[1]).read(), sys.argv[1], "exec")' {entry}
    run: python3 -B {flags} {entry}
    environment:
      PYTHONPATH: '{parents}'
    when:
      '(?m)^from \.':
        run: python3 -B {flags} -m {module}
    sample: pass
    hints:
      '(?i)Non-UTF-8 code|''utf-8'' codec can''t decode|invalid or missing encoding declaration': its file is not UTF-8; save it as UTF-8
    manifests: [requirements.txt, pyproject.toml, Pipfile, environment.yml]
    missing-library: 'No module named \S+'
    comment: '#'
    flush: print(answer, flush=True)
    package: python3
    required: true

  python2:
    extensions: [.py2]
    run: python2|python2.7|pypy2 -B {flags} {entry}
    comment: '#'
    flush: print answer; sys.stdout.flush()

  javascript:
    extensions: [.js, .mjs, .cjs]
    uses: '(?m)(?:\brequire\s*\(|\bfrom\s*[''"]|^import\s).*'
    build: node|nodejs {flags} --check {entry}
    run: node|nodejs --stack-size={stack} --max-old-space-size={heap} {flags} {entry}
    when:
      '(?m)^(?:import[\s{]|export\s)':
        files:
          package.json: '{"type": "module"}'
    sample: '0'
    manifests: [package.json]
    missing-library: MODULE_NOT_FOUND
    comment: '//'
    flush: console.log(answer)
    package: nodejs

  rust:
    extensions: [.rs]
    entry: '\bfn\s+main\s*\('
    uses: '\bmod\s+\w+'
    build:
      - rustc --edition 2024 -O --cfg ONLINE_JUDGE --crate-name main {flags} -o {program} {entry}
      - rustc --edition 2021 -O --cfg ONLINE_JUDGE --crate-name main {flags} -o {program} {entry}
      - rustc --edition 2018 -O --cfg ONLINE_JUDGE --crate-name main {flags} -o {program} {entry}
      - rustc --edition 2015 -O --cfg ONLINE_JUDGE --crate-name main {flags} -o {program} {entry}
    flags: -A warnings
    run: '{program}'
    sample: fn main() {}
    too-new: 'error\[E0658]'
    manifests: [Cargo.toml]
    missing-library: '(?:unresolved import|unlinked crate|undeclared crate or module|find crate for) `[\w:]+`|variable `(?:CARGO_\w+|OUT_DIR)` not defined'
    comment: '//'
    flush: 'println!("{}", answer)'
    package: rustc

  go:
    extensions: [.go]
    entry: '\bfunc\s+main\s*\('
    build: go build {flags} -o {program} {siblings}
    run: '{program}'
    environment:
      GOTOOLCHAIN: local
      GOPROXY: 'off'
      CGO_ENABLED: '0'
    sample: package main; func main() {}
    version-argument: version
    too-new: 'requires [Gg]o |invalid go version|unknown directive'
    manifests: [go.mod]
    missing-library: '(?:missing go.sum entry|no required module provides|module lookup disabled).*'
    comment: '//'
    flush: fmt.Println(answer)
    package: golang-go
