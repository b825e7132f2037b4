package battleship.program.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor.Version;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NewerFeaturesTest {
    /** The complaints are those of Debian 12's tools and Node.js 20, with @ for a line end. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        java | 21   | symbol:   method getLast()@  location: variable l of type List<Integer>
        java | 21   | symbol:   method repeat(String,int)@  location: class StringBuilder
        java |      | symbol:   method repeat(int)@  location: class Main
        java | 21   | A.java:6: error: ')' expected@ if (o instanceof P(int a)) {}
        java | 25   | A.java:1: error: '.' expected@import module java.base;
        java |      | A.java:5: error: ';' expected@    int a = list.getLast()
        java |      | symbol:   variable totl@  location: class Main
        java |      | symbol:   method reversed()@  location: variable s of type String
        java |      | symbol:   method getFirst()@  location: variable s of type Set<Integer>
        java | 21   | symbol:   method reversed()@  location: variable s of type TreeMap<A,List<B>>
        java | 25   | symbol:   variable IO@  location: class Main
        python |      | def show(n): print(totl)@  ^@NameError: name 'totl' is not defined
        python | 3.14 | def f(a=(), b: list[Node] = None):@  ^@NameError: name 'Node' is not defined
        python |      | def add[a, b]:@  ^@SyntaxError: expected '('
        python |      | except ValueError, e:@  ^@SyntaxError: multiple exception types must be parenthesized
        python | 3.14 | except ValueError, OSError:@  ^@SyntaxError: multiple exception types must be parenthesized
        go |      | ./a.go:5:3: undefined: maps
        c++ |    | a.cc:7:23: error: ‘zip’ is not a member of ‘std’
        python | 3.12 | print(f"{d["s"]}")@  ^@SyntaxError: f-string: unmatched '['
        python | 3.12 | x = f"{", ".join(a)}"@  ^@SyntaxError: f-string: expecting '}'
        python |      | print(f"{x")@  ^@SyntaxError: f-string: expecting '}'
        python |      | print(f"{x})@  ^@SyntaxError: unterminated string literal (detected at line 1)
        python | 3.12 | class A[T]: pass@  ^@SyntaxError: invalid syntax
        python | 3.12 | ImportError: cannot import name 'batched' from 'itertools' (unknown location)
        python | 3.14 | def f(self) -> Node:@  ^@NameError: name 'Node' is not defined
        python |      | def f(a: int): return b@  ^@NameError: name 'b' is not defined
        python |      | else: print(totl)@  ^@NameError: name 'totl' is not defined
        python |      | AttributeError: 'list' object has no attribute 'push'
        go | 1.21 | main.go:2:15: package slices is not in GOROOT (/usr/lib/go-1.19/src/slices)
        go | 1.22 | ./a.go:5:3: undefined: strings.CutPrefix@./a.go:6:14: cannot range over n (variable of type int)
        go |      | ./a.go:6:14: cannot range over p (variable of type *int)
        go |      | ./a.go:5:3: undefined: fmt.Printline
        c++ | 14 | a.cc:4:10: fatal error: print: No such file or directory
        c++ | 13 | a.cc:7:23: error: ‘zip’ is not a member of ‘std::views’
        c++ |    | a.cc:7:5: error: ‘cout’ is not a member of ‘std’
        c | 13 | a.c:2:12: error: ‘nullptr’ undeclared (first use in this function)
        c |    | a.c:2:12: error: ‘totl’ undeclared (first use in this function)
        javascript | 22 | TypeError: Object.groupBy is not a function
        javascript |    | TypeError: lines.lenght is not a function
        """)
    void aComplaintShowsANewerVersionOrAnOrdinaryMistake(String language, String version, String complaint)
            throws IOException {
        assertThat(NewerFeatures.of(language)
                        .neededFor(complaint.replace('@', '\n'), "")
                        .map(Version::toString)
                        .orElse(null))
                .isEqualTo(version);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        java |    | symbol: method getFirst()@ location: variable s of type Ship | class Ship {}
        java |    | symbol: method getFirst()@ location: variable s of type Stack | class Stack {}
        java |    | symbol: method getFirst()@ location: class Ship | class Ship implements Comparable<List<A>> {}
        java | 21 | symbol: method getFirst()@ location: class Fleet | class Fleet extends ArrayList<Ship> {}
        java |    | symbol: method clamp(int)@ location: class Main | class Main {}
        java | 21 | symbol: method clamp(int)@ location: class Main | import static java.lang.Math.*; class Main {}
        java |    | error: class, interface, enum, or record expected@static int f() {} | class Main {}@static int f() {}
        java | 25 | error: class, interface, enum, or record expected@static void main() {} | class A {}@static void main() {}
        java |    | error: unnamed classes are a preview feature | class Main {@  void main() {}@}@int f() {}
        python |      | a: nope,@  ^@NameError: name 'nope' is not defined | d = {@  a: nope,@  b: {1},@}
        python | 3.14 | a: Node,@  ^@NameError: name 'Node' is not defined | def f(@  a: Node,@): return {}
        python | 3.14 | a: Node = None@  ^@NameError: name 'Node' is not defined | class Node:@  a: Node = None
        python |      | AttributeError: 'Queue' object has no attribute 'shutdown' | class Queue: pass
        c++ |    | error: ‘print’ was not declared in this scope | #include <bits/stdc++.h>@print(a+b);
        c++ |    | error: ‘print’ was not declared in this scope | #include <iostream>@print("Hit");
        c++ | 14 | error: ‘print’ was not declared in this scope | #include <bits/stdc++.h>@print("{}", a);
        go |      | ./a.go:5:3: undefined: max | if a > b { max := a }; fmt.Println(max)
        go | 1.21 | ./a.go:5:3: undefined: max | fmt.Println(max(a, b))
        javascript |    | TypeError: x.union is not a function | x = 5
        javascript | 22 | TypeError: x.union is not a function | x = new Set()
        rust |      | no method named `midpoint` found for struct `Ship` in | struct Ship;
        rust | 1.88 | no method named `midpoint` found for type `u32` in | struct Ship;
        """)
    void theCodeSettlesWhatTheComplaintLeavesOpen(String language, String version, String complaint, String code)
            throws IOException {
        assertThat(NewerFeatures.of(language)
                        .neededFor(complaint.replace('@', '\n'), code.replace('@', '\n'))
                        .map(Version::toString)
                        .orElse(null))
                .isEqualTo(version);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        go         | 1.22 | go 1.22.3
        rust       | 1.80 | rust-version = "1.80"
        python     | 3.12 | requires-python = ">=3.12"
        python     |      | requires-python = "<3.13"
        javascript | 22   | {"engines": {"node": ">=22.1"}}
        java       | 21   | <maven.compiler.source>21</maven.compiler.source>
        java       | 21   | languageVersion = JavaLanguageVersion.of(21)
        """)
    void aManifestAsksForAVersion(String language, String version, String manifest) throws IOException {
        assertThat(NewerFeatures.of(language)
                        .askedBy(manifest)
                        .map(Version::toString)
                        .orElse(null))
                .isEqualTo(version);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        java   | javac 25.0.1                       | 21   | true
        java   | javac 17.0.15                      | 21   | false
        python | Python 3.9.2                       | 3.12 | false
        python | Python 3.12.0                      | 3.12 | true
        go     | go version go1.22.1 linux/amd64    | 1.21 | true
        c++    | g++ (Debian 14.2.0-19) 14.2.0      | 14   | true
        c++    | Apple clang version 15.0.0 (clang) | 14   | false
        """)
    void onlyAToolThatIsKnownToHaveAFeatureIsCleared(String language, String installed, String needed, boolean has)
            throws IOException {
        assertThat(NewerFeatures.of(language).isAtLeast(installed, Version.parse(needed)))
                .isEqualTo(has);
    }
}
