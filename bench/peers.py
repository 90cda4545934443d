"""The programs that benchfolio is measured beside."""

import importlib.util
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from measure import Job, launch

NOBODY = 65534
SUITE_MEANS = re.compile(
    r"pts_result_file_analyzer::generate_geometric_mean_result_for_suites_in_result_file\(.*\)"
)
NETWORK_OFF = {
    "AutoLoadModules": "",  # one of them starts a web server
    "NoInternetCommunication": "TRUE",
    "NoNetworkCommunication": "TRUE",
    "AnonymousUsageReporting": "FALSE",
    "AllowResultUploadsToOpenBenchmarking": "FALSE",
}


def matplotlib_jobs(results: Path, scratch: Path) -> dict[str, Job]:
    if not importlib.util.find_spec("matplotlib"):
        print(f"Skipping matplotlib: {sys.executable} cannot import it.")
        return {}
    script = Path(__file__).with_name("matplotlib_charts.py")
    output = scratch / "matplotlib"
    return {"matplotlib": Job([sys.executable, str(script), str(results), str(output)], output)}


def isolation() -> list[str]:
    """Runs a command as an ordinary user, in a network namespace that has no interface up."""
    if os.geteuid() != 0:
        return ["unshare", "--user", "--map-current-user", "--net"]
    return ["unshare", "--net", "setpriv", f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups"]


def copy_without_suite_means(checkout: Path, copy: Path) -> None:
    """That step takes most of the PDF export's time, and we compare with the faster figure."""
    shutil.copytree(checkout, copy, ignore=shutil.ignore_patterns(".git"))
    exporter = copy / "pts-core/objects/pts_result_file_output.php"
    source, calls = SUITE_MEANS.subn("array()", exporter.read_text())
    if not calls:
        print("This PTS has no per-suite geometric mean step to turn off.")
    exporter.write_text(source)


def make_home(home: Path, checkout: Path, results: Path) -> None:
    settings = (checkout / "pts-core/static/user-config-defaults.xml").read_text()
    settings = settings.replace("~/.phoronix-test-suite", str(home))
    for name, value in NETWORK_OFF.items():
        settings = re.sub(f"<{name}>[^<]*<", f"<{name}>{value}<", settings)
    saved = home / "test-results/bench"
    saved.mkdir(parents=True)
    shutil.copyfile(results, saved / "composite.xml")
    (home / "user-config.xml").write_text(settings)
    if os.geteuid() == 0:
        subprocess.run(["chown", "-R", f"{NOBODY}:{NOBODY}", str(home)], check=True)


def pts_jobs(checkout: Path | None, results: Path, scratch: Path) -> dict[str, Job]:
    if not checkout:
        print("Skipping PTS: name a checkout of it with --pts.")
        return {}
    copy, home = scratch / "pts", scratch / "pts-home"
    scratch.chmod(0o755)
    copy_without_suite_means(checkout, copy)
    make_home(home, checkout, results)

    def export(kind: str) -> Job:
        output = home / f"export.{kind}"
        environment = [
            f"PTS_USER_PATH_OVERRIDE={home}/",  # it ignores HOME
            "PTS_SILENT_MODE=1",
            f"TMPDIR={home}",
            f"OUTPUT_FILE={output}",
        ]
        command = ["./phoronix-test-suite", f"result-file-to-{kind}", "bench"]
        return Job([*isolation(), "env", f"--chdir={copy}", *environment, *command], output)

    # Its first start fills caches, which a user pays for only once.
    launch(export("html").argv)
    return {"PTS, HTML": export("html"), "PTS, PDF": export("pdf")}
