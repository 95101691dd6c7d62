import pandas as pd
import pytest
from saved_files import saved

from hmmbench import DataError, read

RISING = {
    "numbers": ["2", "9.5", "10"],
    "nanoseconds": [str(2 * 10**18 + n) for n in range(3)],
    "ISO": ["2031-01-31 23:59", "2031-02-01 00:00", "2031-02-01 00:00:01"],
    "zones": ["2031-01-01T12:00+05:00", "2031-01-01T08:00Z", "2031-01-01T05:00-04:00"],
    "clock": ["9:58", "9:59", "10:00"],
    "day first": ["31.01.2031", "01.02.2031", "13.02.2031"],
    "month first": ["1/31/2031 9:00 AM", "1/31/2031 1:00 PM", "2/1/2031 8:00 AM"],
}


def log(folder, times, symbols, name="time"):
    rows = "".join(f"s,{symbol},{time}\n" for time, symbol in zip(times, symbols, strict=True))
    return saved(folder, "log.csv", f"sequence,symbol,{name}\n{rows}")


@pytest.mark.parametrize("kind", RISING)
def test_rows_out_of_order_are_refused_unless_sorted(tmp_path, kind):
    times = RISING[kind]
    assert read(log(tmp_path, times, "abc")).observations == [list("abc")]
    path = log(tmp_path, times[::-1], "cba")
    for source in (path, pd.read_csv(path)):
        with pytest.raises(
            DataError, match=r"(line 3|row 1): .*out of time order.*order_by='time'"
        ):
            read(source)
        assert read(source, order_by="time").observations == [list("abc")]
        assert read(source, order_by="none").observations == [list("cba")]


@pytest.mark.parametrize(
    ("name", "times"),
    [
        ("seen", RISING["ISO"]),
        ("seen", ["9 Mar 2031", "1 Apr 2031", "2 Apr 2031"]),
        ("created_at", ["1900000001", "1900000002", "1900000003"]),
        ("event_time", ["10:00", "10:01", "10:02"]),
        ("Time (s)", ["1", "NA", "3"]),
    ],
)
def test_time_is_found_under_other_names(tmp_path, name, times):
    assert read(log(tmp_path, times, "abc", name)).observations == [list("abc")]
    with pytest.raises(DataError, match="out of time order"):
        read(log(tmp_path, times[::-1], "cba", name))


def test_a_duration_is_no_time(tmp_path):
    assert read(log(tmp_path, "321", "abc", "dwell_time")).observations == [list("abc")]


def test_a_clock_may_wrap_where_the_date_moves_on(tmp_path):
    path = log(tmp_path, ["23:59,2031-01-01", "00:01,2031-01-02"], "ab", "time,date")
    assert read(path).observations == [list("ab")]


@pytest.mark.parametrize(
    ("times", "message"),
    [
        (["1", "", "3"], "line 3: 'time' is ''"),
        (["1", "2", "soon"], "line 4: 'time' is 'soon'"),
        (["01/02/2031", "02/01/2031", "03/03/2031"], "its day or its month first"),
    ],
)
def test_what_cannot_be_sorted_is_refused(tmp_path, times, message):
    with pytest.raises(DataError, match=message):
        read(log(tmp_path, times, "abc"), order_by="time")
