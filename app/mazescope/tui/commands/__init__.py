"""Everything that a user can do. Commands change the state, and never see the screen."""
