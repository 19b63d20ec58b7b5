#!/bin/bash
# Plays one shard of a tournament in each task of a Slurm job array. Submit it again to resume.
#
#   sbatch --wait --array=1-8 slurm.sh TOURNAMENT.toml FOLDER 8
#   tankard report FOLDER/*.jsonl
#
# The number of shards is given apart from the array, so that `--array=3` plays the third again.
#SBATCH --job-name=tankard
#SBATCH --cpus-per-task=1
set -euo pipefail
tournament=$1 folder=$2 shards=$3 shard=$SLURM_ARRAY_TASK_ID

mkdir -p "$folder"
exec tankard tournament "$tournament" --jobs "$SLURM_CPUS_PER_TASK" \
    --shard "$shard/$shards" --out "$folder/$shard.jsonl"
