#!/bin/bash
# Plays a tournament in shards with GNU parallel, and merges them. Run it again to resume.
#
#   parallel.sh TOURNAMENT.toml FOLDER [OPTION FOR PARALLEL]...
#
# For other machines, add `--sshlogin a,b --workdir .`. They must share this folder and have the
# same tankard on their PATH.
set -euo pipefail
tournament=$1 folder=$2 shards=${SHARDS:-8}
shift 2

mkdir -p "$folder"
seq "$shards" | parallel "$@" --quote \
    tankard tournament "$tournament" --jobs 1 --shard "{}/$shards" --out "$folder/{}.jsonl" >/dev/null
tankard report "$folder"/*.jsonl --html "$folder/report.html"
