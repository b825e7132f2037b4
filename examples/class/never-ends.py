"""Wrong: it waits for ever for a line that does not come."""
import sys

while sys.stdin.readline() != "quit\n":
    pass
