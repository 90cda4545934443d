"""Inputs at and past the limits that the manual states, run under a cap on memory and time."""

import datetime
import os
import resource
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

MOST_RESULTS = 50_000
MOST_RUNS = 1_000
MOST_POINTS = 20_000
MOST_FILE_BYTES = 256 * 2**20


@dataclass(frozen=True)
class Form:
    """A file is a head, numbered items with separators, and a tail. "#" stands for the number."""

    head: str
    item: str
    separator: str = ""
    tail: str = ""
    most_items: int = MOST_RESULTS - 10  # a reader adds one result for each metric that is off

    def write(self, path: Path, count: int) -> Path:
        with path.open("w") as file:
            file.write(self.head)
            for number in range(count):
                file.write((self.separator if number else "") + self.item.replace("#", str(number)))
            file.write(self.tail)
        return path

    def count_that_fills_a_file(self) -> int:
        return MOST_FILE_BYTES // len((self.separator + self.item.replace("#", "0" * 8)).encode())


RULE = "-" * 79 + "\n"
FORMS = {
    "PTS XML": Form(
        "<PhoronixTestSuite>",
        "<Result><Title>T#x</Title><Scale>s</Scale><Proportion>LIB</Proportion><Data><Entry>"
        "<Identifier>a</Identifier><Value>1</Value></Entry></Data></Result>",
        tail="</PhoronixTestSuite>",
    ),
    "PTS JSON": Form('{"title":"t","results":[', '{"title":"T#x","scale":"s","results":{"a":1}}', ",", "]}"),
    "PTS CSV": Form('Title\n ,,"a"\nProcessor,,X\n ,,"a"\n', '"T#x - (sec)",LIB,1.5\n'),
    "PTS raw CSV": Form("Title,\n\n", '"T#x - ",\nHigher Results Are Better\n\n"a",1.5,2.5\n\n'),
    "PTS text": Form("Title\n\na: \n\n\tProcessor: X\n\n", "T#x\nSeconds < Lower Is Better\na . 7 |====\n\n"),
    "our JSON": Form(
        '{"format":"benchfolio-results","format_version":1,"results":[',
        '{"title":"T#x","values":[{"run":"a","value":1}]}', ",", "]}",
    ),
    "our CSV": Form("key,title,version,description,unit,direction,run,value,se,n\n", ",T#x,,,s,lower,a,1,,\n"),
    "a table": Form("test,time (ms)\n", "T#x,1.5\n"),
    "Google Benchmark JSON": Form('{"benchmarks":[', '{"name":"T#x","real_time":1,"time_unit":"ns"}', ",", "]}"),
    "Google Benchmark CSV": Form("name,iterations,real_time,cpu_time,time_unit\n", '"T#x",9,1.5,1.5,ns\n'),
    "Google Benchmark text": Form(f"{RULE}Benchmark   Time   CPU   Iterations\n{RULE}", "T#x  1.5 ns  1.5 ns  9\n"),
    "Go": Form("goos: linux\n", "BenchmarkT#x\t9\t1.5 ns/op\n"),
    "Go JSON": Form("", '{"Action":"output","Package":"p","Output":"BenchmarkT#x\\t9\\t1.5 ns/op\\n"}\n'),
    "hyperfine JSON": Form('{"results":[', '{"command":"c #","mean":1,"parameters":{"p":"#"}}', ",", "]}"),
    "hyperfine CSV": Form("command,mean,stddev,median,user,system,min,max,parameter_p\n", "c #,1,0,1,1,0,1,1,#\n"),
    "JMH JSON": Form(
        "[",
        '{"benchmark":"B.t#x","mode":"avgt","threads":1,"forks":1,'
        '"primaryMetric":{"score":1.5,"scoreUnit":"ns/op","rawData":[[1.5]]}}', ",", "]",
    ),
    "JMH CSV": Form(
        '"Benchmark","Mode","Threads","Samples","Score","Score Error (99.9%)","Unit"\n',
        '"B.t#x","avgt",1,5,1.5,0.1,"ns/op"\n',
    ),
    "pytest-benchmark": Form(
        '{"machine_info":{},"commit_info":{},"benchmarks":[',
        '{"name":"t#x","fullname":"t#x","stats":{"mean":1.5,"stddev":0.1,"rounds":5}}', ",", "]}",
    ),
    "pyperf": Form(
        '{"version":"1.0","metadata":{"unit":"second"},"benchmarks":[',
        '{"metadata":{"name":"t#x"},"runs":[{"values":[1.5]}]}', ",", "]}",
    ),
    "cargo bench": Form("running 1 test\n", "test t#x ... bench: 15 ns/iter (+/- 1)\n"),
    "criterion text": Form("", "t#x  time:   [1.3 ns 1.5 ns 1.8 ns]\n"),
    "criterion raw.csv": Form(
        "group,function,value,throughput_num,throughput_type,sample_measured_value,unit,iteration_count\n",
        "t#x,,,,,150.0,ns,100\n",
    ),
    "fio": Form(
        '{"fio version":"fio-3.33","jobs":[',
        '{"jobname":"t#x","error":0,"read":{"iops":1.5,"total_ios":9}}', ",", "]}",
        MOST_RESULTS // 4,
    ),
    "BenchmarkDotNet JSON": Form(
        '{"Title":"t","HostEnvironmentInfo":{},"Benchmarks":[',
        '{"Type":"B#x","Method":"M","Statistics":{"N":5,"Mean":1.5}}', ",", "]}",
    ),
    "BenchmarkDotNet CSV": Form("Method,Job,UnrollFactor,WarmupCount,N,Mean\n", "M,Dry,16,1,#,1.5 ns\n"),
    "Catch2 XML": Form(
        '<Catch2TestRun name="c"><TestCase name="C">',
        '<BenchmarkResults name="t#x" samples="5"><mean value="1.5"/></BenchmarkResults>',
        tail="</TestCase></Catch2TestRun>",
    ),
    "github-action-benchmark": Form(
        'window.BENCHMARK_DATA = {"entries":{"B":[{"commit":{"id":"abcdef0"},"date":1767225600000,'
        '"tool":"customSmallerIsBetter","benches":[',
        '{"name":"t#x","value":1.5,"unit":"ms"}', ",", "]}]}}",
    ),
}


def write_shapes(folder: Path) -> dict[str, Path]:
    """The largest dataset of each shape of article."""
    start = datetime.date(1970, 1, 1)
    tables = {
        "change, 50,000 results": ["test,old,new,unit"]
        + [f"T{i}x,{100 + i % 50},{100 + i % 37},ms" for i in range(MOST_RESULTS)],
        "contest, 1,000 runs": ["test,run,value,unit"]
        + [f"T{test}x,R{i}x,{100 + (i * 7 + test) % 91},ms" for test in range(40) for i in range(MOST_RUNS)],
        "profile, 50,000 results": ["test,time (ms)"] + [f"T{i}x,{100 + i % 50}" for i in range(MOST_RESULTS)],
        "scaling, 50,000 sizes": ["test,size,run,time (ms)"]
        + [f"Sort,{i},{run},{i * cost}" for i in range(1, MOST_RESULTS + 1) for run, cost in (("a", 2), ("b", 3))],
        "history, 20,000 nights": ["date,test,time (ms)"]
        + [
            f"{start + datetime.timedelta(days=i)},T{test}x,{100 + i // 5000 * 10 + i * 7 % 10 / 10}"
            for i in range(MOST_POINTS)
            for test in range(10)
        ],
    }
    paths = {name: folder / f"{name.partition(',')[0]}.csv" for name in tables}
    for name, rows in tables.items():
        paths[name].write_text("\n".join(rows) + "\n")
    return paths


@dataclass(frozen=True)
class Outcome:
    status: int
    cpu: float
    megabytes: float
    message: str


def run_capped(argv: list[str], gigabytes: int, seconds: int) -> Outcome:
    def cap() -> None:
        resource.setrlimit(resource.RLIMIT_DATA, (gigabytes * 10**9,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (seconds,) * 2)

    with tempfile.TemporaryFile() as log:
        child = subprocess.Popen(argv, stdout=subprocess.DEVNULL, stderr=log, preexec_fn=cap)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        log.seek(0)
        message = log.read().decode(errors="replace").strip().rpartition("\n")[2]
    return Outcome(child.returncode, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000, message)


def report(name: str, outcome: Outcome, held: bool) -> None:
    verdict = "met" if held else f"MISSED: status {outcome.status}, {outcome.message[-120:]}"
    print(f"{name:44}{outcome.cpu:8.2f} s{outcome.megabytes:8.0f} MB  {verdict}", flush=True)


def check_readers(program: Path, scratch: Path) -> None:
    path = scratch / "limit.txt"
    argv = [str(program), "export", str(path), "--to", "csv"]
    for name, form in FORMS.items():
        form.write(path, form.most_items)
        outcome = run_capped(argv, gigabytes=1, seconds=10)
        report(f"{name}, read", outcome, outcome.status == 0)
        form.write(path, form.count_that_fills_a_file())
        outcome = run_capped(argv, gigabytes=2, seconds=15)
        report(f"{name}, 256 MB refused", outcome, outcome.status > 0 and "limit" in outcome.message)


def check_shapes(program: Path, scratch: Path) -> None:
    for name, path in write_shapes(scratch).items():
        argv = [str(program), "build", str(path), "-o", str(scratch / f"site-{path.stem}")]
        outcome = run_capped(argv, gigabytes=4, seconds=120)
        report(f"{name}, built", outcome, outcome.status == 0)
