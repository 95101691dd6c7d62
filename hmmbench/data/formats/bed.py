"""BED: labelled regions, 0-based and half-open."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Self, TypeAlias

import numpy as np

from hmmbench.core.arrays import Codes, Floats, Integers, Mask
from hmmbench.core.errors import FormatError
from hmmbench.core.sequences import MISSING
from hmmbench.data.formats.batch import Batch, Column
from hmmbench.data.formats.lines import unbroken
from hmmbench.data.formats.streams import MAX_ROW, TextFile, fault

# The labels of a region that has no name, and of what no region covers.
INSIDE, OUTSIDE = "inside", "outside"
MAX_LABELS = 100
_FEW_LABELS = 10
_ROWS_AT_ONCE = 100_000
_NO_GAPS = np.empty(0, np.int64)
_NO_REGION = ("track", "browser")

# Its start, its end, the code of its label, and its line.
_Region: TypeAlias = tuple[int, int, int, int]


def bed_text(
    batch: Batch,
    labels: Column,
    confidence: Iterable[Floats] | None,
    bases: int,
    gap_edges: Integers = _NO_GAPS,
) -> Iterator[str]:
    """Yield the runs of one label, scored 0 to 1000 on request. A step is so many ``bases``.

    The steps between each two ``gap_edges`` are left out.
    """
    codes, offsets = labels.codes, batch.lengths.cumsum() - batch.lengths
    starts = np.sort(np.concatenate([offsets, labels.changes(), gap_edges]), kind="stable")
    starts = starts[np.diff(starts, append=len(codes)) > 0]
    widths = np.diff(starts, append=len(codes))
    records = np.searchsorted(offsets, starts, side="right") - 1
    firsts = starts - offsets[records]
    columns = [records, firsts * bases, (firsts + widths) * bases, codes[starts]]
    if confidence is not None:
        columns.append(np.rint(1000 * _sums(confidence, starts) / widths).astype(np.int64))
    is_shown = (codes[starts] != MISSING) & (gap_edges.searchsorted(starts, "right") % 2 == 0)
    runs, names = np.flatnonzero(is_shown), unbroken(Column.of(labels.names)).cells()
    row = "\t".join(["%s"] * len(columns)) + "\n"
    for first in range(0, len(runs), _ROWS_AT_ONCE):
        cells = [column[runs[first : first + _ROWS_AT_ONCE]].tolist() for column in columns]
        cells[0], cells[3] = (
            map(batch.names.__getitem__, cells[0]),
            map(names.__getitem__, cells[3]),
        )
        yield "".join(map(row.__mod__, zip(*cells, strict=True)))


def _sums(values: Iterable[Floats], starts: Integers) -> Floats:
    """Add up each run of values that come a stretch at a time."""
    sums, first = np.zeros(len(starts)), 0
    for stretch in values:
        after, stop = starts.searchsorted([first, first + len(stretch) - 1], "right")
        sums[after - 1 : stop] += np.add.reduceat(stretch, np.append(0, starts[after:stop] - first))
        first += len(stretch)
    return sums


@dataclass(frozen=True)
class Regions:
    """A BED file, as labels for the letters of FASTA's records."""

    file: str
    labels: list[str]
    by_record: dict[str, list[_Region]]

    @classmethod
    def read(cls, file: TextFile) -> Self:
        codes = {OUTSIDE: 0}
        by_record: dict[str, list[_Region]] = defaultdict(list)
        for number, line in enumerate(file.lines(MAX_ROW), 1):
            cells = [cell.strip() for cell in line.strip().split("\t" if "\t" in line else None)]
            if not line.strip() or line[0] == "#" or line.split()[0] in _NO_REGION:
                continue
            bounds = [int(cell) for cell in cells[1:3] if cell.isdecimal() and len(cell) < 19]
            if len(bounds) < 2 or bounds[0] > bounds[1]:
                if not by_record and len(cells) > 2 and not any(map(str.isdigit, line)):
                    continue  # A header.
                cause = "expected a record's name, a start from 0, and an end that is no lower."
                raise fault(file.name, number, cause)
            label = cells[3] if len(cells) > 3 and cells[3] not in ("", ".") else INSIDE
            code = codes.setdefault(label, len(codes))
            by_record[cells[0]].append((bounds[0], bounds[1], code, number))
        if not (n_regions := sum(map(len, by_record.values()))):
            raise FormatError(f"{file.name} holds no regions.")
        if len(codes) - 1 > min(MAX_LABELS, max(_FEW_LABELS, n_regions // 2)):
            raise FormatError(
                f"{file.name}: the fourth column is the label, but {n_regions:,} regions have "
                f"{len(codes) - 1:,} different ones. If they are of one kind, keep three columns."
            )
        return cls(file.name, list(codes), dict(by_record))

    def of(self, batch: Batch, gaps: Mask) -> Column:
        """Return the label of each letter. ``gaps`` marks the Ns."""
        codes = np.zeros(len(gaps), np.int32)
        cuts = batch.lengths.cumsum()[:-1]
        for name, own, ns in zip(
            batch.names, *(np.split(a, cuts) for a in (codes, gaps)), strict=True
        ):
            self._fill(name, own)
            # `decode` covers all but the Ns, and they alone are not to make a state.
            if ns.any() and own.any() and own[~ns].all():
                last_covered = np.where(own > 0, np.arange(len(own)), np.argmax(own > 0))
                own[:] = own[np.maximum.accumulate(last_covered)]
        labels = Column(self.labels, codes)
        used = zip(self.labels, labels.counts(), strict=True)
        return labels.renamed([name if count else None for name, count in used])

    def _fill(self, record: str, codes: Codes) -> None:
        reach, last_code, last_line = 0, 0, 0
        for start, end, code, line in sorted(self.by_record.get(record, ())):
            if end > len(codes):
                cause = f"the region ends at {end:,}, but {record!r} has {len(codes):,} letters."
                raise fault(self.file, line, cause)
            if start < min(reach, end) and code != last_code:
                cause = f"the region overlaps that on line {last_line}, which has another label."
                raise fault(self.file, line, cause)
            if end > max(reach, start):
                codes[max(start, reach) : end] = code
                reach, last_code, last_line = end, code, line
