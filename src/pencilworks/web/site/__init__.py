"""The static site: the page, with the service and the kernel built to run in the browser."""
