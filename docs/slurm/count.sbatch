#!/usr/bin/env bash
# One task of the array: `count.sbatch N K` counts its shard of N queens, from its checkpoint.
#SBATCH --job-name=queens
#SBATCH --output=shard-%a.log
#SBATCH --open-mode=append
#SBATCH --requeue
#SBATCH --signal=B:USR1@60
set -euo pipefail

shard=$SLURM_ARRAY_TASK_ID
# Only --cpus-per-task sets the first. The second is all that the task was given, as by --exclusive.
threads=${SLURM_CPUS_PER_TASK:-${SLURM_CPUS_ON_NODE:-1}}
options=(--threads "$threads")

# Where Slurm hands out memory, the count may use most of the task's. A node whose memory Slurm
# was never told has 1 MB.
megabytes=${SLURM_MEM_PER_NODE:-$((${SLURM_MEM_PER_CPU:-0} * threads))}
if ((megabytes > 1)); then
    options+=(--memory-limit "$((megabytes * 9 / 10))MB")
fi

# Shards add up only if they have one format, so keep to that of the folder's records.
for record in shard-*.checkpoint shard-*.json; do
    if [[ -f $record && $(< "$record") =~ \"format\":\ *([0-9]+) ]]; then
        options+=(--record-format "${BASH_REMATCH[1]}")
        break
    fi
done
echo "shard $shard of $2, restart ${SLURM_RESTART_COUNT:-0}: ${options[*]}"

# In the background, because bash runs a trap only between commands or during `wait`.
"${PUZZLES:-puzzles}" queens "$1" --count --shard "$shard/$2" "${options[@]}" \
    --checkpoint "shard-$shard.checkpoint" --output "shard-$shard.json" &
counter=$!

# Slurm requeues a task that loses its node, or is preempted under PreemptMode=REQUEUE, but not one
# that runs out of time.
# The count ends first: left behind, it would keep the next run from its checkpoint.
trap 'kill $counter && wait $counter || true; scontrol requeue "${SLURM_ARRAY_JOB_ID}_$shard"' USR1
wait $counter
