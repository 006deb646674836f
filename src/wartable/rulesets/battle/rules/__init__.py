"""The rules of `battle`, in the standard library alone."""
