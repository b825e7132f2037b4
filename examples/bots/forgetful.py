"""Shoots at random, keeps no note of where it has shot, and has a slip in its range of columns."""
import random
import sys

random.seed(1)
for line in sys.stdin:
    if line.startswith("shoot"):
        print(random.choice("ABCDEFGHIJ") + str(1 + int(random.uniform(0, 10.002))), flush=True)
