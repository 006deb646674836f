"""What every ruleset stands on: hexes, dice, the machine that pauses, and the ruleset interface."""
