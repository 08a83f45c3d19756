"""Everything that a user can do. Commands are the only writers of the state, and never see the screen."""
