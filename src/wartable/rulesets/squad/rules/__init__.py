"""The rules of `squad`, in the standard library alone."""
