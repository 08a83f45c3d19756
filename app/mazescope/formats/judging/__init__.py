"""What any reading must pass: its ends, the general tests, and an account of what it leaves out."""
