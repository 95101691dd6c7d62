"""scikit-learn estimators that take the place of other libraries'. They hold no algorithm."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
