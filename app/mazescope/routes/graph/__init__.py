"""The maze reduced to junctions and runs, split into blocks, with its edges put in order."""
