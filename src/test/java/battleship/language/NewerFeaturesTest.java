package battleship.language;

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
        go | 1.22 | ./a.go:5:3: undefined: min@./a.go:6:14: cannot range over n (variable of type int)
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
                        .neededFor(complaint.replace('@', '\n'))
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
