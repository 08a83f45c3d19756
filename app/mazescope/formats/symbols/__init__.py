"""What each symbol of a maze means: inferring the roles, the legend option, and applying them."""
