"""One module for each screen. A handler takes a Visit, calls the workspace, and gives a page or an ActionResult."""
