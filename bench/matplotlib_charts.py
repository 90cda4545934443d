"""The matplotlib peer: a bare bar chart of each result, as an SVG and as a page of one PDF."""

import math
import statistics
import sys
from pathlib import Path
from xml.etree import ElementTree

from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure


def draw(result: ElementTree.Element) -> Figure:
    entries = result.findall("Data/Entry")
    samples = [[float(s) for s in e.findtext("RawString", "").split(":")] for e in entries]
    figure = Figure(figsize=(7.6, 4))
    axes = figure.add_axes((0.35, 0.12, 0.6, 0.78))
    axes.barh(
        [entry.findtext("Identifier", "") for entry in entries],
        [statistics.mean(bar) for bar in samples],
        xerr=[statistics.stdev(bar) / math.sqrt(len(bar)) for bar in samples],
    )
    axes.set_title(result.findtext("Title", ""))
    axes.set_xlabel(result.findtext("Scale", ""))
    return figure


def main(source: Path, folder: Path) -> None:
    folder.mkdir()
    with PdfPages(folder / "charts.pdf") as pdf:
        for number, result in enumerate(ElementTree.parse(source).findall("Result")):
            figure = draw(result)
            figure.savefig(folder / f"{number}.svg")
            pdf.savefig(figure)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
