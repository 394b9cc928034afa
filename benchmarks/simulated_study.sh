#!/usr/bin/env bash
# benchmarks/simulated_study.sh FOLDER
# A simulated two-arm study of 40 people, from `init` through the real graph to a report, over four laptops' data folders.
set -euo pipefail
mkdir -p "$1" && cd "$1"
export HOLDSPACE_HOME=facilitator
holdspace study init --simulated
mapfile -t codes < <(holdspace study enrol --count 40 | grep '^P')
holdspace study pack
for laptop in 0 1 2 3; do
  HOLDSPACE_HOME=laptop-$laptop holdspace study simulate "${codes[@]:laptop*10:10}" --study rehearsal.study
  HOLDSPACE_HOME=laptop-$laptop holdspace study results
done
holdspace study merge .
holdspace study report
