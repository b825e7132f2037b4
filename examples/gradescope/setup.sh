#!/usr/bin/env bash
# Gradescope runs this once, when it builds the autograder's image.
set -euo pipefail
cd "${AUTOGRADER:-/autograder}/source"

apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y openjdk-17-jdk-headless g++ python3 bubblewrap

mkdir -p battleship
tar -xzf battleship-*.tar.gz -C battleship --strip-components=1
# This waits for the class archive, so that the image has it and every grading starts sooner.
battleship/bin/battleship --version 3>&1 | cat
# A fault in the tests should show now, and not on a student's screen.
battleship/bin/battleship grade tests
