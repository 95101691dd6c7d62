"""The engine works whatever has become of its cache, and whatever Numba has been told."""

import os
import subprocess
import sys

# Counting compiles only small kernels, and they use the vector types like the rest.
SCRIPT = "import hmmbench; print(hmmbench.estimate('aab', 'xxy').transition.tolist())"
FULL_DISK = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)); "


def run(cache, before="", **environment):
    environment = os.environ | {"NUMBA_CACHE_DIR": str(cache)} | environment
    command = [sys.executable, "-B", "-c", before + SCRIPT]
    assert subprocess.check_output(command, env=environment) == b"[[0.5, 0.5], [0.5, 0.5]]\n"


def test_a_full_cache_with_compiling_turned_off(tmp_path):
    run(tmp_path, FULL_DISK * (os.name == "posix"), NUMBA_DISABLE_JIT="1")


def test_a_damaged_cache_is_mended(tmp_path):
    run(tmp_path)
    index, data = min(tmp_path.rglob("*.nbi")), max(tmp_path.rglob("*.nbc"))
    index.write_bytes(b"")
    data.write_bytes(data.read_bytes()[:50])
    run(tmp_path)
    assert min(index.stat().st_size, data.stat().st_size) > 50
