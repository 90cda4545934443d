"""Synthetic composite.xml files: systems by two kernels, with noisy samples."""

import json
import datetime
import random
import statistics
from dataclasses import dataclass
from pathlib import Path

SYSTEMS = ["EPYC 9654", "EPYC 9684X", "EPYC 9754", "Xeon Platinum 8490H"]
KERNELS = ["Linux 6.5.1", "Linux 6.6-rc1"]
# Profile, title, version, unit, direction.
PROGRAMS = [
    ("nginx", "nginx", "1.23.2", "Requests Per Second", "HIB"),
    ("pgbench", "PostgreSQL", "15", "TPS", "HIB"),
    ("rocksdb", "RocksDB", "8.0", "Op/s", "HIB"),
    ("stress-ng", "Stress-NG", "0.16.04", "Bogo Ops/s", "HIB"),
    ("blender", "Blender", "3.6", "Seconds", "LIB"),
    ("build-llvm", "Timed LLVM Compilation", "16.0", "Seconds", "LIB"),
    ("memcached", "Memcached", "1.6.19", "Ops/sec", "HIB"),
    ("openvino", "OpenVINO", "2023.1", "FPS", "HIB"),
    ("hackbench", "Hackbench", "1.0", "Seconds", "LIB"),
    ("compress-zstd", "Zstd Compression", "1.5.4", "MB/s", "HIB"),
]
FOOTNOTE = json.dumps(
    {"compiler-options": {"compiler-type": "CC", "compiler": "gcc", "compiler-options": "-O2 -lm"}}
)


@dataclass(frozen=True)
class Shape:
    runs: int
    tests: int

    def __str__(self) -> str:
        return f"{self.runs}x{self.tests}"


def run_parts(run: int) -> tuple[str, str]:
    rack, system = divmod(run // len(KERNELS), len(SYSTEMS))
    return SYSTEMS[system] + (f" rack {rack + 1}" if rack else ""), KERNELS[run % len(KERNELS)]


def system_xml(run: int) -> str:
    system, kernel = run_parts(run)
    details = json.dumps({"cpu-scaling-governor": "acpi-cpufreq performance"})
    return (
        f"<System><Identifier>{system}: {kernel}</Identifier>"
        f"<Hardware>Processor: {system} @ 2.40GHz (96 Cores / 192 Threads), Motherboard: Acme X1, "
        "Memory: 768GB, Disk: 3201GB NVMe, Graphics: ASPEED</Hardware>"
        f"<Software>OS: Ubuntu 23.10, Kernel: {kernel.split()[1]} (x86_64), Compiler: GCC 13.2.0, "
        "File-System: ext4</Software><User>bench</User><TimeStamp>2023-09-10 10:00:00</TimeStamp>"
        f"<TestClientVersion>10.8.4</TestClientVersion><JSON>{details}</JSON></System>\n"
    )


def entry_xml(run: int, level: float, chance: random.Random) -> str:
    system, kernel = run_parts(run)
    count, noise = chance.choice([(3, 0.004), (3, 0.01), (5, 0.015), (12, 0.04)])
    samples = [round(chance.gauss(level, level * noise), 2) for _ in range(count)]
    return (
        f"<Entry><Identifier>{system}: {kernel}</Identifier>"
        f"<Value>{statistics.mean(samples):.2f}</Value>"
        f"<RawString>{':'.join(f'{sample:.2f}' for sample in samples)}</RawString>"
        f"<JSON>{FOOTNOTE}</JSON></Entry>"
    )


def result_xml(test: int, runs: int, chance: random.Random) -> str:
    workload, program = divmod(test, len(PROGRAMS))
    profile, title, version, unit, direction = PROGRAMS[program]
    size = 10 ** chance.uniform(1.5, 3 if direction == "LIB" else 6)
    levels = [size * chance.uniform(0.6, 1.4) for _ in range(runs)]
    for run in range(1, runs, len(KERNELS)):
        levels[run] = levels[run - 1] * chance.lognormvariate(0.02, 0.08)
    return (
        f"<Result><Identifier>pts/{profile}-1.0.0</Identifier><Title>{title}</Title>"
        f"<AppVersion>{version}</AppVersion><Arguments>-w {workload}</Arguments>"
        f"<Description>Workload: {workload} - Mode: Default</Description><Scale>{unit}</Scale>"
        f"<Proportion>{direction}</Proportion><DisplayFormat>BAR_GRAPH</DisplayFormat><Data>"
        + "".join(entry_xml(run, level, chance) for run, level in enumerate(levels))
        + "</Data></Result>\n"
    )


def write_results(path: Path, shape: Shape, seed: int = 0) -> Path:
    chance = random.Random(seed)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(
        '<?xml version="1.0"?>\n<PhoronixTestSuite>\n'
        f"<Generated><Title>Synthetic {shape}, seed {seed}</Title>"
        "<LastModified>2023-09-18 10:00:00</LastModified>"
        "<TestClient>Phoronix Test Suite v10.8.4</TestClient>"
        "<Description>Generated numbers.</Description></Generated>\n"
        + "".join(system_xml(run) for run in range(shape.runs))
        + "".join(result_xml(test, shape.runs, chance) for test in range(shape.tests))
        + "</PhoronixTestSuite>\n"
    )
    return path


def write_history(path: Path, tests: int, nights: int) -> Path:
    """A row for each test and night, with 1% noise, some spikes, and a step in every other test."""
    chance = random.Random(0)
    steps = [chance.randrange(nights) if test % 2 else nights for test in range(tests)]
    with path.open("w") as table:
        table.write("date,test,time (ms)\n")
        for night in range(nights):
            day = datetime.date(2020, 1, 1) + datetime.timedelta(days=night)
            for test, step in enumerate(steps):
                level = (10 + test) * (1.1 if night >= step else 1) * (1.3 if chance.random() < 0.03 else 1)
                table.write(f"{day},test{test},{level * chance.gauss(1, 0.01):.3f}\n")
    return path


def write_sparse(path: Path, results: int, runs: int) -> Path:
    """A table in which each result has the baseline and one other run."""
    chance = random.Random(0)
    rows = ["test,run,value,unit"]
    for result in range(results):
        level = chance.uniform(10, 100)
        rows.append(f"Test {result},base,{level:.2f},ms")
        rows.append(f"Test {result},run {result % (runs - 1)},{level * chance.uniform(0.8, 1.2):.2f},ms")
    path.write_text("\n".join(rows) + "\n")
    return path
