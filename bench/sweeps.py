"""Synthetic sweeps, as Go benchmarks: three implementations of each test, over sizes."""

import random
from pathlib import Path

EXPONENTS = {"flat": 0.0, "linear": 1.0, "square": 2.0}
SAMPLES = 3


def write_sweeps(path: Path, tests: int, sizes: int) -> Path:
    chance = random.Random(0)
    lines = [
        f"BenchmarkWork{test}/impl={impl}/size={size}\t100\t"
        f"{1000 * (size / 64) ** exponent * chance.gauss(1, 0.01):.1f} ns/op\n"
        for test in range(tests)
        for impl, exponent in EXPONENTS.items()
        for size in range(8, 8 * sizes + 1, 8)
        for _ in range(SAMPLES)
    ]
    path.write_text("".join(lines))
    return path
