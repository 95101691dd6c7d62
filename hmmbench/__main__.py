"""``python -m hmmbench``."""

from hmmbench.cli.main import main

if __name__ == "__main__":
    main()
