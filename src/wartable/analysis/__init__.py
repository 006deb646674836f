"""Bots, simulation and balancing. They know the ruleset interface, and no ruleset."""
