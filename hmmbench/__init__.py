"""Find out whether a hidden Markov model library is right, and how fast it is.

The public names are listed in ``__init__.pyi``. Each loads on first use, so importing the package
costs neither Numba nor pandas.
"""

import lazy_loader

__version__ = "0.1.0"
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
__all__ = [name for name in __all__ if name != "sklearn"]  # "import *" must not hide scikit-learn.
