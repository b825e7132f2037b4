version: 1
languages:
  c++:
    flags: -std=c++11
  perl:
    extensions: [.pl]
    build: perl -c {entry}
    run: perl {entry}
