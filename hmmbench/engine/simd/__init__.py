"""Vector types for Numba, so that one recursion compiles for three arithmetics.

Numba's own vectoriser gives up on loops as short as a few states, and cannot hold a block of
sums in registers. These types say outright which numbers share an instruction.
"""
