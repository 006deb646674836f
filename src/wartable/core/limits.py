"""The sizes past which wartable refuses its input."""

from typing import Final

MAP_SIDE: Final = 200
UNITS: Final = 1000
POOL_DICE: Final = 200
YAML_BYTES: Final = 1_000_000
UNPACKED_BYTES: Final = 50_000_000
NESTING: Final = 50
