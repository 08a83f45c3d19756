"""The child process in which a user's code runs.

`--python` starts it in another environment, so it imports only the standard library, this package and
`processes.child_side`, and it keeps to what Python 3.9 understands.
"""
