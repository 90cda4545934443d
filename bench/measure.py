"""Timing whole programs."""

import os
import shutil
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Job:
    argv: list[str]
    output: Path  # a file or folder, removed before each run unless `keep`
    keep: bool = False


@dataclass(frozen=True)
class Cost:
    cpu: float  # seconds, user and system
    wall: float


def launch(argv: list[str]) -> Cost:
    with tempfile.TemporaryFile() as log:
        start = time.perf_counter()
        child = subprocess.Popen(argv, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
        _, status, usage = os.wait4(child.pid, 0)
        wall = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode:
            log.seek(0)
            raise SystemExit(f"{' '.join(argv)} failed:\n{log.read().decode(errors='replace')}")
    return Cost(usage.ru_utime + usage.ru_stime, wall)


def run(job: Job, prefix: list[str]) -> Cost:
    if job.output.is_dir() and not job.keep:
        shutil.rmtree(job.output)
    elif not job.keep:
        job.output.unlink(missing_ok=True)
    os.sync()  # or this run waits for the disk to take the last one's output
    cost = launch(prefix + job.argv)
    if not job.output.exists():
        raise SystemExit(f"{' '.join(job.argv)} did not write {job.output}")
    return cost


def peak_megabytes(job: Job) -> float:
    """Through GNU time, since a child of this process would start with our own peak."""
    with tempfile.NamedTemporaryFile("r") as report:
        run(job, ["time", "--format=%M", f"--output={report.name}"])
        return int(report.read()) * 1024 / 1e6


def in_turn(jobs: dict[str, Job], rounds: int) -> dict[str, Cost]:
    """Medians. Taking turns spreads any drift of the machine over all jobs alike."""
    costs: dict[str, list[Cost]] = {name: [] for name in jobs}
    for _ in range(rounds):
        for name, job in jobs.items():
            costs[name].append(run(job, []))
    return {
        name: Cost(statistics.median(c.cpu for c in runs), statistics.median(c.wall for c in runs))
        for name, runs in costs.items()
    }


def size_of(path: Path) -> int:
    files = path.rglob("*") if path.is_dir() else [path]
    return sum(file.stat().st_size for file in files if file.is_file())
