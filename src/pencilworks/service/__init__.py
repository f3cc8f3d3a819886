"""Every request of the page, as plain functions. The server and the static site both serve them."""
