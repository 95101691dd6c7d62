"""The instructions that the engine is compiled for."""

from numba.core import codegen, config

# LLVM's names and the usual ones, widest first.
_VECTORS = {"avx512f": "AVX-512", "avx2": "AVX2", "avx": "AVX", "sse2": "SSE2", "neon": "NEON"}


def vector_instructions() -> str:
    """Name the widest that the processor has, or that ``NUMBA_CPU_FEATURES`` leaves; or none."""
    chosen = config.CPU_FEATURES
    features = (codegen.get_host_cpu_features() if chosen is None else chosen).split(",")
    return next((usual for name, usual in _VECTORS.items() if f"+{name}" in features), "")
