"""Every request of the page, as plain functions. The server and the static site both serve them.

`render` is here too, since a playable page is made of the page's own files.
"""
