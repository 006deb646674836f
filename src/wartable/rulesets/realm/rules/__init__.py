"""The rules of `realm`, in the standard library alone."""
