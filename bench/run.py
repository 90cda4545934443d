#!/usr/bin/env python3
"""Measures benchfolio beside its peers and as its input grows. It is no test: it prints whether
each target is met, and fails only if a program does."""

import argparse
import os
import platform
import shutil
import tempfile
from pathlib import Path

import limits
import peers
from inputs import Shape, write_history, write_results, write_sparse
from measure import Job, in_turn, peak_megabytes, size_of
from sweeps import write_sweeps

TYPICAL = Shape(8, 41)
PTS_PDF_MEGABYTES = 1.07  # of PTS 10.8.6, for when it is not measured here


class Bench:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.options = options
        self.scratch = scratch

    def results(self, shape: Shape) -> Path:
        return write_results(self.scratch / f"{shape}.xml", shape)

    def build(self, source: Path, name: str, *flags: str, keep: bool = False) -> Job:
        output = self.scratch / f"site-{name}"
        argv = [str(self.options.program), "build", str(source), "-o", str(output), *flags]
        return Job(argv, output, keep)

    def table(self, jobs: dict[str, Job], rounds: int) -> dict[str, tuple[float, float, float]]:
        """Prints each job's costs, and returns its CPU time, wall time and peak memory."""
        print(f"\n{'':24}{'CPU s':>10}{'wall s':>10}{'peak MB':>10}{'output MB':>11}")
        rows = {}
        for name, cost in in_turn(jobs, rounds).items():
            peak = peak_megabytes(jobs[name])
            size = size_of(jobs[name].output) / 1e6
            print(f"{name:24}{cost.cpu:10.3f}{cost.wall:10.3f}{peak:10.1f}{size:11.2f}", flush=True)
            rows[name] = (cost.cpu, cost.wall, peak)
        print()
        return rows

    def beside_peers(self) -> None:
        source = self.options.input or self.results(TYPICAL)
        jobs = {
            "benchfolio": self.build(source, "all"),
            "benchfolio, HTML": self.build(source, "html", "--format", "html"),
            **peers.pts_jobs(self.options.pts, source, self.scratch),
            **peers.matplotlib_jobs(source, self.scratch),
        }
        rows = self.table(jobs, self.options.rounds)
        cpu = {name: row[0] for name, row in rows.items()}
        their_pdf = PTS_PDF_MEGABYTES * 1e6
        if "PTS, PDF" in jobs:
            both = (cpu["PTS, HTML"] + cpu["PTS, PDF"]) / cpu["benchfolio"]
            verdict("PTS's HTML and PDF over ours, CPU (aim: 60)", both, least=40)
            verdict("PTS's HTML over ours, CPU", cpu["PTS, HTML"] / cpu["benchfolio, HTML"])
            their_pdf = size_of(jobs["PTS, PDF"].output)
        if "matplotlib" in jobs:
            verdict("matplotlib over ours, CPU", cpu["matplotlib"] / cpu["benchfolio"])
        verdict("Peak memory, MB", rows["benchfolio"][2], most=35)
        our_pdf = size_of(next(jobs["benchfolio"].output.glob("*/*.pdf")))
        verdict(f"Our PDF of {our_pdf / 1000:.0f} kB over PTS's", our_pdf / their_pdf, most=0.25)

    def growth(self) -> None:
        steps = [(TYPICAL, Shape(8, 410)), (Shape(8, 410), Shape(8, 4100)), (Shape(10, 41), Shape(100, 41))]
        shapes = dict.fromkeys(shape for step in steps for shape in step)
        jobs = {str(shape): self.build(self.results(shape), str(shape)) for shape in shapes}
        rows = self.table(jobs, self.options.rounds)
        for small, large in steps:
            verdict(f"{large} over {small}, CPU", rows[str(large)][0] / rows[str(small)][0], most=11)

    def history(self) -> None:
        jobs = {}
        for nights in (100, 1000):
            source = write_history(self.scratch / f"{nights}.csv", 1000, nights)
            output = self.scratch / f"history-{nights}.json"
            argv = [str(self.options.program), "history", str(source), "--format", "json", "-o", str(output)]
            jobs[f"1000 tests, {nights} nights"] = Job(argv, output)
        short, long = self.table(jobs, self.options.rounds).values()
        verdict("1,000 tests by 1,000 nights, CPU s", long[0], most=5)
        verdict("Its peak memory, MB", long[2], most=500)
        verdict("Ten times the nights, CPU", long[0] / short[0], most=15)

    def sparse(self) -> None:
        sizes = [(200, 40), (2000, 400)]
        jobs = {
            f"sparse {results} by {runs}": self.build(
                write_sparse(self.scratch / f"sparse-{results}.csv", results, runs), f"sparse-{results}"
            )
            for results, runs in sizes
        }
        small, large = self.table(jobs, min(self.options.rounds, 3)).values()
        verdict("Ten times a sparse file, CPU", large[0] / small[0], most=12)

    def scaling(self) -> None:
        jobs = {}
        for tests, sizes in ((4, 26), (40, 26), (4, 260)):
            source = write_sweeps(self.scratch / f"sweeps-{tests}x{sizes}.txt", tests, sizes)
            jobs[f"{tests} sweeps of {sizes} sizes"] = self.build(source, source.stem)
        small, many, long = self.table(jobs, self.options.rounds).values()
        verdict("Ten times the sweeps, CPU", many[0] / small[0], most=11)
        verdict("Ten times the sizes, CPU", long[0] / small[0], most=11)

    def reader_limits(self) -> None:
        limits.check_readers(self.options.program, self.scratch)

    def shape_limits(self) -> None:
        limits.check_shapes(self.options.program, self.scratch)

    def archive(self) -> None:
        count = self.options.datasets
        whole, tenth = self.scratch / "archive", self.scratch / "tenth"
        tenth.mkdir()
        for seed in range(count):
            path = write_results(whole / f"{seed}.xml", TYPICAL, seed)
            if seed % 10 == 0:
                shutil.copy(path, tenth)
        jobs = {
            "a tenth, -j 2": self.build(tenth, "tenth", "-j", "2"),
            f"{count}, -j 1": self.build(whole, "archive", "-j", "1"),
            f"{count}, -j 2": self.build(whole, "archive", "-j", "2"),
            f"{count}, unchanged": self.build(whole, "archive", "-j", "2", keep=True),
        }
        few, serial, parallel, unchanged = self.table(jobs, self.options.archive_rounds).values()
        verdict("One core over two, wall time", serial[1] / parallel[1], least=1.8)
        verdict("Rebuild, % of the first build's CPU", 100 * unchanged[0] / parallel[0], most=2)
        verdict("Rebuild, % of its wall time", 100 * unchanged[1] / parallel[1], most=2)
        written = size_of(self.scratch / "site-archive") / count / 1e6
        verdict("Output for each dataset, MB", written, most=0.875)
        verdict("Memory for each further dataset, kB", 1000 * (parallel[2] - few[2]) / (0.9 * count))


def verdict(what: str, value: float, least: float | None = None, most: float | None = None) -> None:
    target = ""
    if least is not None:
        target = f"at least {least:g}: {'met' if value >= least else 'MISSED'}"
    elif most is not None:
        target = f"at most {most:g}: {'met' if value <= most else 'MISSED'}"
    print(f"{what:48}{value:8.2f}  {target}", flush=True)


def describe_machine() -> str:
    lines = Path("/proc/cpuinfo").read_text().splitlines()
    names = [line.partition(":")[2].strip() for line in lines if line.startswith("model name")]
    system = platform.freedesktop_os_release().get("PRETTY_NAME", "Linux")
    return f"{names[0] if names else platform.machine()}, {len(os.sched_getaffinity(0))} cores, {system}"


def main() -> None:
    parts = {
        "peers": Bench.beside_peers,
        "growth": Bench.growth,
        "scaling": Bench.scaling,
        "history": Bench.history,
        "sparse": Bench.sparse,
        "archive": Bench.archive,
        "reader-limits": Bench.reader_limits,
        "shape-limits": Bench.shape_limits,
    }
    built = Path(__file__).resolve().parent.parent / "build/benchfolio"
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pts", type=Path, help="a checkout of the Phoronix Test Suite")
    parser.add_argument("--only", choices=parts, action="append", help="run this part; repeatable")
    parser.add_argument("--input", type=Path, help="a composite.xml of your own, for the peers")
    parser.add_argument("--program", type=Path, default=built)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--datasets", type=int, default=1000, help="the size of the archive")
    parser.add_argument("--archive-rounds", type=int, default=1)
    options = parser.parse_args()
    if not options.program.exists() or not shutil.which("time"):
        parser.error("this needs a build of benchfolio (scripts/run) and GNU time (package time)")
    print(describe_machine())
    with tempfile.TemporaryDirectory(prefix="benchfolio-bench-") as scratch:
        for part in options.only or parts:
            parts[part](Bench(options, Path(scratch)))


if __name__ == "__main__":
    main()
