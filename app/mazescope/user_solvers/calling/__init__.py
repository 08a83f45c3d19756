"""Work out how to call a solver as its author wrote it, and how to read its answer.

`evidence` and `uses` hold what the script shows. `calls`, `styles` and `answers` are the tables of what
people write. `learning` tries them on the tiny mazes of `probes`, and concludes a `Convention`.
"""
