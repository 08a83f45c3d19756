"""Commands of the control panel: what runs, and moving through its steps."""
