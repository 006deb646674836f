"""What the rulesets' adapters share."""
